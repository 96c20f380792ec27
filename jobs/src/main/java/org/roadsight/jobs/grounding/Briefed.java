package org.roadsight.jobs.grounding;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.chat.Coordinates;
import org.roadsight.data.detection.Sightings;
import org.roadsight.data.scene.Camera;
import org.roadsight.data.scene.Zone;

/** Sightings in a briefing's words. {@code zones} are as in {@link Views#zones}. */
record Briefed(Briefing briefing, Sightings sightings, Map<String, List<Zone>> zones)
    implements Exhibit.Findings {
  @Override
  public Optional<String> write(Coordinates coordinates, @Nullable String camera) {
    Camera known =
        camera == null ? null : Camera.of(camera).withZones(zones.getOrDefault(camera, List.of()));
    return Optional.of(briefing.write(sightings, coordinates, known));
  }
}
