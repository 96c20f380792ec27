package org.roadsight.jobs.feeds;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.SetMultimap;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.SequencedSet;
import org.roadsight.data.scene.LiveCamera;

/**
 * Finds the placeholders that look like photographs: a picture that three sources show at once is
 * of none of their roads. The latest such pictures are known again from any one camera.
 */
final class SharedCards {
  private static final int MANY = 3;
  private static final int REMEMBERED = 256;

  private final Map<Object, Long> shown = new HashMap<>();
  private final SetMultimap<Long, Object> showers = HashMultimap.create(16, 1);
  private final SequencedSet<Long> cards = new LinkedHashSet<>();

  synchronized void show(LiveCamera camera, long pixels) {
    Object source = Sources.origin(camera);
    showers.remove(shown.put(source, pixels), source);
    showers.put(pixels, source);
    if (showers.get(pixels).size() >= MANY) {
      cards.addLast(pixels);
    }
    if (cards.size() > REMEMBERED) {
      cards.removeFirst();
    }
  }

  synchronized boolean isCard(long pixels) {
    return cards.contains(pixels);
  }
}
