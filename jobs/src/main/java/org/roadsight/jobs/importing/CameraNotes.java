package org.roadsight.jobs.importing;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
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

  static Optional<String> unusedMasks(List<String> cameras) {
    return cameras.isEmpty()
        ? Optional.empty()
        : Optional.of(
            "No footage is of these cameras, so their zones mask nothing: %s. If one has another name here, add --same-camera NAME=ID."
                .formatted(Wording.examples(cameras)));
  }

  /** Where a source's own split goes against the sides that cameras have. */
  static List<String> leaks(SourcePlan plan, Map<String, Side> sides) {
    return Stream.of(
            crossing(plan, Side.TRAIN, sides, Side.TEST)
                .map(
                    "This source's split trains on test cameras of the workspace, which are then no longer unseen: %s."
                        ::formatted),
            crossing(plan, Side.TEST, sides, Side.TRAIN)
                .map(
                    "This source's split tests on training cameras of the workspace, which are not unseen: %s."
                        ::formatted))
        .flatMap(Optional::stream)
        .toList();
  }

  private static Optional<String> crossing(
      SourcePlan plan, Side ofFrame, Map<String, Side> sides, Side ofCamera) {
    Set<String> cameras =
        plan.files()
            .filter(it -> it.side() == ofFrame && it.camera() != null)
            .map(PlannedFrame::camera)
            .filter(camera -> sides.get(camera) == ofCamera)
            .collect(toSet());
    return cameras.isEmpty() ? Optional.empty() : Optional.of(Wording.examples(cameras));
  }
}
