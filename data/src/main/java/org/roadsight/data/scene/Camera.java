package org.roadsight.data.scene;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is known of a camera, apart from its frames.
 *
 * @param id as in {@link Frame#camera()}
 * @param source where it can be watched live
 * @param directions the names of the road directions that it sees
 */
public record Camera(
    String id,
    @Nullable String name,
    @Nullable Double latitude,
    @Nullable Double longitude,
    @Nullable RoadType roadType,
    List<String> directions,
    @Nullable LiveAddress source,
    List<Zone> zones) {
  public Camera {
    directions = List.copyOf(directions);
    zones = List.copyOf(zones);
  }

  /** A camera of which nothing is known. */
  public static Camera of(String id) {
    return new Camera(id, null, null, null, null, List.of(), null, List.of());
  }

  public List<Zone> zones(Zone.Kind kind) {
    return zones.stream().filter(zone -> zone.kind() == kind).toList();
  }

  public Camera withId(String newId) {
    return new Camera(newId, name, latitude, longitude, roadType, directions, source, zones);
  }

  public Camera withDirections(List<String> newDirections) {
    return new Camera(id, name, latitude, longitude, roadType, newDirections, source, zones);
  }

  public Camera withZones(List<Zone> newZones) {
    return new Camera(id, name, latitude, longitude, roadType, directions, source, newZones);
  }
}
