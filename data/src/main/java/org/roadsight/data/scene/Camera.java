package org.roadsight.data.scene;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What is known of a camera, apart from its frames.
 *
 * @param id as in {@link Frame#camera()}
 * @param directions the names of the road directions that it sees
 */
public record Camera(
    String id,
    @Nullable String name,
    @Nullable Double latitude,
    @Nullable Double longitude,
    @Nullable RoadType roadType,
    List<String> directions,
    List<Zone> zones) {
  public Camera {
    directions = List.copyOf(directions);
    zones = List.copyOf(zones);
  }

  /** A camera of which nothing is known. */
  public static Camera of(String id) {
    return new Camera(id, null, null, null, null, List.of(), List.of());
  }

  public List<Zone> zones(Zone.Kind kind) {
    return zones.stream().filter(zone -> zone.kind() == kind).toList();
  }

  /** The names of the directions that have a zone. */
  public List<String> zonedDirections() {
    return zones(Zone.Kind.DIRECTION).stream().map(Zone::name).distinct().toList();
  }

  /** With its gaps filled from another record of the same camera, and the zones of both. */
  public Camera filledFrom(Camera other) {
    return new Camera(
        id,
        name != null ? name : other.name,
        latitude != null ? latitude : other.latitude,
        longitude != null ? longitude : other.longitude,
        roadType != null ? roadType : other.roadType,
        directions.isEmpty() ? other.directions : directions,
        Stream.concat(zones.stream(), other.zones.stream()).distinct().toList());
  }

  public Camera withDirections(List<String> newDirections) {
    return new Camera(id, name, latitude, longitude, roadType, newDirections, zones);
  }

  public Camera withZones(List<Zone> newZones) {
    return new Camera(id, name, latitude, longitude, roadType, directions, newZones);
  }
}
