package org.roadsight.jobs.status;

import com.google.common.base.Ascii;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.roadsight.data.scene.Label;
import org.roadsight.data.scene.RoadType;
import org.roadsight.data.scene.Scene;
import org.roadsight.data.workspace.SetAside;
import org.roadsight.data.workspace.Workspace;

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
    Map<String, Integer> tags,
    List<SetAside> setAside) {
  static final Inventory EMPTY = new Inventory(0, 0, Map.of(), Map.of(), Map.of(), List.of());

  static Inventory of(Workspace workspace) {
    List<Scene> scenes = workspace.frames().scenesWithPublished();
    Map<String, Integer> sources = new TreeMap<>();
    Map<String, Integer> boxes = new TreeMap<>();
    Map<String, Integer> tags = new TreeMap<>();
    for (Scene scene : scenes) {
      sources.merge(scene.frame().source(), 1, Integer::sum);
      for (Label label : scene.labels()) {
        (label instanceof Label.Boxed ? boxes : tags).merge(name(label), 1, Integer::sum);
      }
    }
    long cameras =
        scenes.stream().map(it -> it.frame().camera()).filter(Objects::nonNull).distinct().count();
    return new Inventory(
        scenes.size(), (int) cameras, sources, boxes, tags, workspace.sources().setAside());
  }

  private static String name(Label label) {
    return switch (label) {
      case Label.Boxed boxed -> boxed.className();
      case Label.Tag tag -> tag.present() ? tag.className() : "no-" + tag.className();
      case Label.Road road -> road.type() == RoadType.HIGHWAY ? "highway" : "no-highway";
      case Label.Period period -> Ascii.toLowerCase(period.period().name());
    };
  }
}
