package org.roadsight.jobs.writing;

import static java.util.Comparator.comparingInt;

import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.roadsight.data.samples.DatasetFrame;
import org.roadsight.data.scene.Presence;
import org.roadsight.data.scene.Scene;
import org.roadsight.data.scene.Side;
import org.roadsight.data.scene.Taxonomy;

/** Chooses the frames on which prompts are tried. */
final class Assortment {
  private Assortment() {}

  /** Classes take turns, the rarest first, and each one's frames spread over cameras and time. */
  static List<Scene> of(List<Scene> scenes, int wanted, Taxonomy taxonomy) {
    Map<DatasetFrame, Scene> byFrame =
        Maps.uniqueIndex(scenes, scene -> DatasetFrame.of(scene.frame(), Side.TRAIN));
    List<Scene> spread = DatasetFrame.spread(byFrame.keySet()).stream().map(byFrame::get).toList();
    Stream<List<Scene>> byClass =
        taxonomy.classes().stream()
            .map(of -> spread.stream().filter(it -> it.presence(of) == Presence.YES).toList())
            .sorted(comparingInt(List::size));
    List<Iterator<Scene>> turns =
        new ArrayList<>(Stream.concat(byClass, Stream.of(spread)).map(List::iterator).toList());
    Set<Scene> chosen = new LinkedHashSet<>();
    while (chosen.size() < wanted && !turns.isEmpty()) {
      Iterator<Scene> turn = turns.removeFirst();
      while (turn.hasNext()) {
        if (chosen.add(turn.next())) {
          turns.add(turn);
          break;
        }
      }
    }
    return List.copyOf(chosen);
  }
}
