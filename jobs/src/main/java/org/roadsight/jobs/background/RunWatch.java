package org.roadsight.jobs.background;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNullElse;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.engine.training.Losses;
import org.roadsight.jobs.models.Pulse;
import org.roadsight.jobs.models.Runs;
import org.roadsight.jobs.models.TrainingRun;

/**
 * A training run as it stands at a moment, wherever it was started.
 *
 * @param pulse null if it has not begun to train
 */
public record RunWatch(TrainingRun run, @Nullable Pulse pulse) {
  /** Those that are unfinished, then the newest first. */
  public static List<RunWatch> all(Workspace workspace) {
    var runs = new Runs(workspace.runs());
    return runs.all().stream()
        .sorted(
            comparing((TrainingRun it) -> requireNonNullElse(it.finishedAt(), Instant.MAX))
                .reversed())
        .map(it -> of(runs, it))
        .toList();
  }

  public static Optional<RunWatch> find(Workspace workspace, String name) {
    var runs = new Runs(workspace.runs());
    return runs.find(name).map(it -> of(runs, it));
  }

  private static RunWatch of(Runs runs, TrainingRun run) {
    return new RunWatch(run, runs.pulse(run.name()).orElse(null));
  }

  public boolean isTraining() {
    return !run.isFinished() && pulse != null && pulse.trainer().alive().isPresent();
  }

  /** Whether this job was the last to train it. */
  public boolean belongsTo(Job job) {
    return pulse != null && pulse.trainer().isSameAs(job.order().process());
  }

  /** The training loss of each step so far. */
  public List<Double> losses() {
    return stages().stream().flatMap(it -> it.training().stream()).toList();
  }

  /** The validation loss, by the number of steps before it. */
  public SortedMap<Integer, Double> validation() {
    SortedMap<Integer, Double> all = new TreeMap<>();
    int before = 0;
    for (Losses stage : stages()) {
      for (var measured : stage.validation().entrySet()) {
        all.put(before + measured.getKey(), measured.getValue());
      }
      before += stage.training().size();
    }
    return all;
  }

  private List<Losses> stages() {
    List<Losses> stages = new ArrayList<>(run.stageLosses());
    if (pulse != null && pulse.stage() == stages.size()) {
      stages.add(pulse.losses());
    }
    return stages;
  }
}
