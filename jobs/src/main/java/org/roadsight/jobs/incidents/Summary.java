package org.roadsight.jobs.incidents;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.detection.Detection;
import org.roadsight.core.picture.Box;
import org.roadsight.data.incidents.Decision;
import org.roadsight.data.incidents.Dossier;
import org.roadsight.data.incidents.Incident;
import org.roadsight.data.incidents.Snapshot;

/**
 * An incident as other programs get it, in notifications and from the API.
 *
 * @param state "open" or "closed"
 * @param showing those of its hazards that have not cleared
 * @param verdict whether an operator found it true
 */
public record Summary(
    String id,
    String camera,
    String state,
    List<String> hazards,
    List<String> showing,
    Instant opened,
    @Nullable Instant closed,
    @JsonProperty("acknowledged_by") @Nullable String acknowledgedBy,
    @JsonProperty("snoozed_until") @Nullable Instant snoozedUntil,
    @Nullable Boolean verdict,
    @Nullable Double probability,
    @Nullable String explanation,
    List<Found> boxes) {
  /** {@code box} is x1, y1, x2, y2, from 0 to 1. */
  public record Found(String name, double confidence, List<Double> box) {
    static Found of(Detection detection) {
      Box box = detection.box();
      return new Found(
          detection.className(),
          detection.confidence(),
          List.of(box.x1(), box.y1(), box.x2(), box.y2()));
    }
  }

  public static Summary of(Dossier dossier) {
    Incident incident = dossier.incident();
    Snapshot last = dossier.snapshots().isEmpty() ? null : dossier.snapshots().getLast();
    return new Summary(
        incident.id(),
        incident.camera(),
        incident.open() ? "open" : "closed",
        incident.hazards(),
        incident.showing(),
        incident.opened(),
        incident.closed(),
        incident.acknowledgement().map(Decision::by).orElse(null),
        incident.snoozedUntil().orElse(null),
        incident.verdict().map(it -> it.kind() == Decision.Kind.TRUE).orElse(null),
        last == null ? null : last.probability(),
        last == null ? null : last.explanation(),
        last == null ? List.of() : last.boxes().stream().map(Found::of).toList());
  }
}
