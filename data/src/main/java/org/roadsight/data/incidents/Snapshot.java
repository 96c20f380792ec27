package org.roadsight.data.incidents;

import java.time.Instant;
import java.util.List;
import org.roadsight.core.detection.Detection;
import org.roadsight.data.scene.Label;
import org.roadsight.data.scene.Provenance;

/**
 * One frame of an incident, and what the monitor made of it. It outlives its picture.
 *
 * @param id also that of the workspace frame that a verdict makes of it
 * @param hazard the gravest of the incident's hazards that it shows, which is the one to be judged
 * @param causes the classes of that hazard; none for an operator's question
 */
public record Snapshot(
    String id,
    Instant time,
    boolean drawn,
    String hazard,
    List<String> causes,
    double probability,
    double threshold,
    List<Detection> boxes,
    String explanation) {
  public Snapshot {
    causes = List.copyOf(causes);
    boxes = List.copyOf(boxes);
  }

  public Snapshot explained(String text) {
    return new Snapshot(id, time, drawn, hazard, causes, probability, threshold, boxes, text);
  }

  /** No more than the person said: one cause is there, or none of them is. */
  List<Label> labels(Decision verdict) {
    boolean present = verdict.kind() == Decision.Kind.TRUE;
    return causes.stream()
        .filter(cause -> !present || cause.equals(verdict.subject()))
        .<Label>map(cause -> new Label.Tag(cause, present, Provenance.REVIEWER))
        .toList();
  }
}
