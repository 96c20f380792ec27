package org.roadsight.jobs.incidents;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.roadsight.core.detection.Detection;
import org.roadsight.core.picture.Box;
import org.roadsight.data.checks.Check;
import org.roadsight.data.incidents.Decision;
import org.roadsight.data.incidents.Dossier;

/**
 * A shadow that was marked false must not hide a crash beside it, so such a verdict holds only for
 * the places that its operator saw. It is for one thread at a time.
 */
final class Dismissals {
  private static final double SAME_PLACE = 0.1;

  private final int frames;

  /** By camera and then by incident, how many checks in a row have shown it at another place. */
  private final Map<String, Map<String, Integer>> strays = new HashMap<>();

  Dismissals(int frames) {
    this.frames = frames;
  }

  /** Takes every check with the incidents that it bears out, and gives those that ring again. */
  List<Dossier> outgrown(Check check, List<Dossier> borneOut) {
    Map<String, Integer> before = strays.getOrDefault(check.camera(), Map.of());
    Map<String, Integer> after = new HashMap<>();
    for (Dossier dossier : borneOut) {
      if (dossier.incident().dismissed() && showsElsewhere(dossier, check)) {
        after.put(dossier.id(), before.getOrDefault(dossier.id(), 0) + 1);
      }
    }
    strays.put(check.camera(), after);
    return borneOut.stream().filter(it -> after.getOrDefault(it.id(), 0) >= frames).toList();
  }

  private static boolean showsElsewhere(Dossier dossier, Check check) {
    List<Box> dismissed =
        dossier.incident().decisions().stream()
            .filter(it -> it.kind() == Decision.Kind.FALSE)
            .flatMap(it -> Stream.ofNullable(it.snapshot()))
            .flatMap(it -> dossier.snapshot(it).stream())
            .flatMap(it -> it.boxes().stream())
            .map(Detection::box)
            .toList();
    return Docket.showing(dossier.incident(), check).stream()
        .flatMap(it -> it.boxes().stream())
        .anyMatch(seen -> dismissed.stream().allMatch(it -> it.iou(seen.box()) < SAME_PLACE));
  }
}
