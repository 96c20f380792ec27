package org.roadsight.data.questions;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.roadsight.core.picture.Box;
import org.roadsight.data.scene.Camera;
import org.roadsight.data.scene.Coverage;
import org.roadsight.data.scene.Frame;
import org.roadsight.data.scene.Label;
import org.roadsight.data.scene.Scene;
import org.roadsight.data.scene.Taxonomy;
import org.roadsight.data.scene.Zone;

/**
 * What the zones of a camera mean for its frames.
 *
 * @param cameras those of which something is known, by ID
 */
public record Views(Map<String, Camera> cameras) {
  /** A box's lower edge is the nearest corner of a thing, which stands this far up the box. */
  private static final double FOOT = 0.85;

  public Camera camera(String id) {
    Camera known = cameras.get(id);
    return known == null ? Camera.of(id) : known;
  }

  public Camera camera(Frame frame) {
    return camera(frame.cluster());
  }

  /** The zones that bear on risks, by camera. Cameras without any are left out. */
  public SortedMap<String, List<Zone>> zones() {
    SortedMap<String, List<Zone>> zones = new TreeMap<>();
    cameras.forEach(
        (id, camera) ->
            zones.put(
                id,
                Stream.of(Zone.Kind.DIRECTION, Zone.Kind.IGNORE)
                    .flatMap(kind -> camera.zones(kind).stream())
                    .toList()));
    zones.values().removeIf(List::isEmpty);
    return zones;
  }

  /**
   * The scene without the boxes in zones to ignore. Those things are still in the picture, so their
   * classes can no longer be counted or ruled out there.
   */
  public Scene apply(Scene scene, Taxonomy taxonomy) {
    Camera camera = camera(scene.frame());
    List<Label.Boxed> dropped = scene.boxed().filter(it -> ignores(camera, it)).toList();
    if (dropped.isEmpty()) {
      return scene;
    }
    List<Label> labels = new ArrayList<>(scene.labels());
    labels.removeAll(dropped);
    Map<String, Coverage> coverage = new HashMap<>(scene.coverage());
    for (Label.Boxed boxed : dropped) {
      var of = taxonomy.get(boxed.className());
      coverage.replace(of.name(), Coverage.PARTIAL);
      coverage.replace(of.category(), Coverage.PARTIAL);
      of.subcategories().forEach(kind -> coverage.replace(kind, Coverage.PARTIAL));
    }
    return new Scene(scene.frame(), labels, coverage);
  }

  /** Whether a thing with this box stands in one of the camera's zones to ignore. */
  public static boolean ignores(Camera camera, Box box) {
    return !camera.zones().isEmpty() && standsIn(box, camera.zones(Zone.Kind.IGNORE));
  }

  static boolean ignores(Camera camera, Label label) {
    return label instanceof Label.Boxed boxed && ignores(camera, boxed.box());
  }

  static boolean standsIn(Box box, List<Zone> zones) {
    double y = box.y1() + FOOT * (box.y2() - box.y1());
    return zones.stream().anyMatch(zone -> zone.contains(box.centreX(), y));
  }
}
