package org.roadsight.jobs.status;

import java.util.List;
import java.util.Set;
import org.roadsight.data.samples.Dataset;
import org.roadsight.jobs.status.Status.DatasetState;

/** The first stage that has work left, and what to type after "roadsight" to do it. */
public record NextStep(Stage stage, String command) {
  public enum Stage {
    IMPORT,
    LABEL,
    REVIEW,
    GENERATE,
    TRAIN,
    EVAL
  }

  public static NextStep of(Status status) {
    Inventory inventory = status.inventory();
    if (inventory.frames() == 0) {
      return new NextStep(Stage.IMPORT, "import FOLDER");
    }
    boolean hasBenchmark =
        status.datasets().stream().anyMatch(it -> !it.stale() && it.benchmark() != null);
    if (!hasBenchmark
        && inventory.boxes().isEmpty()
        && Set.of("day", "night").containsAll(inventory.tags().keySet())) {
      return status.labelling().proposed() == 0
          ? new NextStep(Stage.LABEL, "label")
          : new NextStep(Stage.REVIEW, "serve");
    }
    List<String> current =
        status.datasets().stream().filter(it -> !it.stale()).map(DatasetState::name).toList();
    if (current.isEmpty()) {
      return new NextStep(Stage.GENERATE, "generate");
    }
    String dataset =
        current.contains(Dataset.DEFAULT_NAME) ? "" : " --dataset " + current.getFirst();
    return status.runs().stream().anyMatch(run -> run.finished() && !run.stale())
        ? new NextStep(Stage.EVAL, "eval" + dataset)
        : new NextStep(Stage.TRAIN, "train" + dataset);
  }
}
