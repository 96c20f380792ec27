package org.roadsight.jobs.importing;

import com.google.common.collect.Maps;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.roadsight.data.scene.Label;

/**
 * A video to take frames from.
 *
 * @param whole what holds for the file; for each of its frames, too, if none is labelled
 * @param labelled by index. If there are any, only these frames are taken.
 */
record PlannedVideo(PlannedFrame whole, NavigableMap<Integer, PlannedFrame> labelled) {
  Optional<PlannedFrame> at(int index) {
    return labelled.isEmpty() ? Optional.of(whole) : Optional.ofNullable(labelled.get(index));
  }

  /** A frame that the video's labels say nothing of. */
  PlannedFrame bare() {
    return new PlannedFrame(
        whole.picture(),
        whole.file(),
        whole.camera(),
        whole.time(),
        whole.side(),
        List.of(),
        Map.of(),
        whole.light());
  }

  PlannedVideo with(UnaryOperator<PlannedFrame> change) {
    return new PlannedVideo(
        change.apply(whole), new TreeMap<>(Maps.transformValues(labelled, change::apply)));
  }

  /** What a frame's labels say, short of where the boxes are. */
  static List<String> gist(PlannedFrame frame) {
    return frame.labels().stream()
        .map(label -> label instanceof Label.Boxed boxed ? boxed.className() : label.toString())
        .sorted()
        .toList();
  }
}
