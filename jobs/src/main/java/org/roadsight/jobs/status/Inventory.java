package org.roadsight.jobs.status;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.roadsight.data.scene.Label;
import org.roadsight.data.scene.Scene;

/**
 * The frames and labels in a workspace, counted.
 *
 * @param sources frames by source
 * @param boxes boxes by class
 * @param tags frames by what is said of the whole frame, spelt as for {@code --tag}
 */
public record Inventory(
    int frames,
    int cameras,
    Map<String, Integer> sources,
    Map<String, Integer> boxes,
    Map<String, Integer> tags) {

  static Inventory of(List<Scene> scenes) {
    Map<String, Integer> sources = new TreeMap<>();
    Map<String, Integer> boxes = new TreeMap<>();
    Map<String, Integer> tags = new TreeMap<>();
    for (Scene scene : scenes) {
      sources.merge(scene.frame().source(), 1, Integer::sum);
      for (Label label : scene.labels()) {
        (label instanceof Label.Boxed ? boxes : tags).merge(label.spelling(), 1, Integer::sum);
      }
    }
    long cameras =
        scenes.stream().map(it -> it.frame().camera()).filter(Objects::nonNull).distinct().count();
    return new Inventory(scenes.size(), (int) cameras, sources, boxes, tags);
  }
}
