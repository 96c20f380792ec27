package org.roadsight.jobs.importing;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.roadsight.data.scene.Side;
import org.roadsight.jobs.importing.CameraMatch.Evidence;

/** Says which cameras were taken for others, so that the user can correct it. */
final class CameraNotes {
  private CameraNotes() {}

  static List<String> matches(List<CameraMatch> matches) {
    List<String> notes = new ArrayList<>();
    for (Evidence evidence : List.of(Evidence.NAME, Evidence.VIEW)) {
      List<String> pairs =
          matches.stream()
              .filter(it -> it.evidence() == evidence && !it.name().equals(it.camera()))
              .map(it -> it.name() + " is " + it.camera())
              .toList();
      if (!pairs.isEmpty()) {
        notes.add(
            "Matched %s by %s (%s). To keep one apart, add --same-camera NAME=NAME."
                .formatted(
                    Wording.count(pairs.size(), "camera", "cameras"),
                    evidence == Evidence.VIEW ? "view" : "name",
                    Wording.examples(pairs)));
      }
    }
    return notes;
  }

  static Optional<String> leaks(SourcePlan plan, Map<String, Side> sides) {
    Set<String> seen =
        plan.files()
            .filter(it -> it.side() == Side.TRAIN && it.camera() != null)
            .map(PlannedFrame::camera)
            .filter(camera -> sides.get(camera) == Side.TEST)
            .collect(toSet());
    return seen.isEmpty()
        ? Optional.empty()
        : Optional.of(
            "This source's split trains on test cameras of the workspace, which are then no longer unseen: %s."
                .formatted(Wording.examples(seen)));
  }
}
