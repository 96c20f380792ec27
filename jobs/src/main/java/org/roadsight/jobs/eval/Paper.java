package org.roadsight.jobs.eval;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.roadsight.core.RoadsightException;
import org.roadsight.data.samples.Dataset;
import org.roadsight.data.scene.Side;
import org.roadsight.data.workspace.Workspace;

/**
 * What may be asked of one side of a dataset. Drawn frames are never marked with filmed ones, nor
 * trusted answers with unreviewed ones.
 *
 * @param notices sentences on what these frames are
 */
record Paper(List<Sheet> trusted, List<Sheet> unreviewed, List<String> notices) {
  static Paper of(Workspace workspace, Dataset dataset, Side side) {
    List<Sheet> all = Sheet.of(workspace, dataset, workspace.datasets().frames(dataset, side));
    if (all.isEmpty()) {
      throw new RoadsightException(
          "The dataset \"%s\" has no %s questions. %s"
              .formatted(dataset.name(), side.key(), advice(dataset, side)));
    }
    List<String> notices = new ArrayList<>();
    if (side == Side.VALIDATION) {
      notices.add(
          "These are the validation cameras. Use their figures to choose, and report those of the test cameras.");
    }
    Set<String> drawn = workspace.sources().drawn();
    List<Sheet> filmed = Sheet.only(all, (frame, _) -> !drawn.contains(frame.source()));
    if (filmed.isEmpty()) {
      notices.add(
          "This footage is drawn, not filmed. Scores on it say nothing about real cameras.");
    } else if (filmed.size() < all.size()) {
      notices.add("Drawn frames are left out, as they are never scored with filmed ones.");
    }
    notices.addAll(
        Reach.caveats(workspace, filmed.stream().map(it -> it.frame().source()).collect(toSet())));

    List<Sheet> sheets = filmed.isEmpty() ? all : filmed;
    return new Paper(
        Sheet.only(sheets, (_, sample) -> sample.provenance().trusted()),
        Sheet.only(sheets, (_, sample) -> !sample.provenance().trusted()),
        notices);
  }

  private static String advice(Dataset dataset, Side side) {
    if (dataset.benchmark().isEmpty()) {
      return "Import labelled frames of more cameras, and run \"roadsight generate\" again.";
    }
    return side == Side.TEST
        ? "Import its test files too, or import it again with --hold-out."
        : "A benchmark keeps its published split, so score its test side.";
  }
}
