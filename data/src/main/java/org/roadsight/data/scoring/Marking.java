package org.roadsight.data.scoring;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.roadsight.core.RoadsightException;
import org.roadsight.data.judging.Court;
import org.roadsight.data.overlap.Meteor;

/**
 * How the user wants answers to be marked.
 *
 * @param court without one, open answers get only text metrics
 * @param stated what the user says of some models' training, by their names
 */
public record Marking(
    Rules rules, Optional<Court> court, Meteor meteor, Map<String, Exposure> stated) {
  public static final Marking DEFAULT =
      new Marking(Rules.ROBUST, Optional.empty(), Meteor.WITHOUT_TABLES, Map.of());

  /** Fails if the user speaks of a model that is not one of these. */
  public void checkStated(List<String> models) {
    for (String name : stated.keySet()) {
      if (!models.contains(name)) {
        throw new RoadsightException(
            "No model here is called %s. Give --in-domain and --zero-shot one of %s."
                .formatted(name, String.join(", ", models)));
      }
    }
  }
}
