package org.roadsight.data.cameras;

import com.google.common.base.Strings;
import java.util.stream.Stream;
import org.roadsight.core.RoadsightException;
import org.roadsight.data.scene.Camera;
import org.roadsight.data.scene.Zone;

/** Checks and tidies what a person has typed about a camera. */
public final class CameraFacts {
  private CameraFacts() {}

  /** Without blank texts, and with the name of each direction's zone among its directions. */
  public static Camera checked(Camera typed) {
    Double latitude = typed.latitude();
    Double longitude = typed.longitude();
    if ((latitude != null && !(Math.abs(latitude) <= 90))
        || (longitude != null && !(Math.abs(longitude) <= 180))) {
      throw new RoadsightException(
          "A latitude is from -90 to 90 degrees, and a longitude from -180 to 180.");
    }
    if (typed.zones().stream().anyMatch(zone -> zone.bounds().area() == 0)) {
      throw new RoadsightException("A zone has no area. Move its corners apart, or delete it.");
    }
    return new Camera(
        typed.id(),
        Strings.emptyToNull(Strings.nullToEmpty(typed.name()).strip()),
        latitude,
        longitude,
        typed.roadType(),
        Stream.concat(typed.directions().stream(), typed.zones().stream().map(Zone::name))
            .map(String::strip)
            .filter(it -> !it.isEmpty())
            .distinct()
            .toList(),
        typed.zones());
  }
}
