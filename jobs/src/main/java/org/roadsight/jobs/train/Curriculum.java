package org.roadsight.jobs.train;

import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.roadsight.core.files.Drafts;
import org.roadsight.core.progress.Progress;
import org.roadsight.engine.checkpoint.AdapterFolder;
import org.roadsight.engine.loading.BaseModel;
import org.roadsight.engine.training.Losses;
import org.roadsight.engine.training.Trainer;
import org.roadsight.jobs.detectors.LearntPictures;
import org.roadsight.jobs.models.Model;
import org.roadsight.jobs.models.ProcessMark;
import org.roadsight.jobs.models.Pulse;
import org.roadsight.jobs.models.Recipe;
import org.roadsight.jobs.models.Runs;
import org.roadsight.jobs.models.TrainingRun;

/**
 * Takes a planned run through its stages. A stage has ended once the run's record says so, which is
 * written after its adapter; until then it goes on from its own checkpoint.
 *
 * @param interval between checkpoints
 */
record Curriculum(
    Model model,
    BaseModel opened,
    Library library,
    Runs runs,
    Team team,
    Duration interval,
    Progress progress) {

  /**
   * Counts time from {@code started}, on top of what the run has taken before.
   *
   * @param siblings finished runs of the same ablation, from which common stages are copied
   */
  TrainingRun finish(TrainingRun planned, List<TrainingRun> siblings, Instant started) {
    TrainingRun run = planned;
    while (!run.isFinished()) {
      int stage = run.stageLosses().size();
      describe(run, stage);
      Losses losses = copy(run, stage, siblings).orElse(null);
      if (losses == null) {
        losses = train(run, stage, planned.seconds(), started);
      }
      run = timed(run, planned.seconds(), started).afterStage(losses);
      runs.save(run);
      sweep(run);
    }
    return run;
  }

  /** Removes the checkpoints of stages that have ended, and the drafts that a kill has left. */
  void sweep(TrainingRun run) {
    Path folder = runs.folder().resolve(run.name());
    Drafts.deleteIn(folder, Integer.MAX_VALUE);
    try {
      for (Recipe.Stage ended : stages(run).subList(0, run.stageLosses().size())) {
        Files.deleteIfExists(runs.checkpoint(run.name(), ended));
      }
    } catch (IOException e) {
      throw new UncheckedIOException("Could not tidy " + folder + ": " + e.getMessage(), e);
    }
  }

  /** Puts beside a stage's adapter its detector, and the pictures that it will have learnt. */
  private void describe(TrainingRun run, int stage) {
    Path folder = runs.adapterAfter(run, stage).folder();
    model.grounding().ifPresent(it -> it.keepIn(folder));
    new LearntPictures(folder)
        .write(
            IntStream.rangeClosed(0, stage)
                .boxed()
                .flatMap(it -> Course.of(run, it, library).pictures())
                .collect(toSet()));
  }

  private Optional<Losses> copy(TrainingRun run, int stage, List<TrainingRun> siblings) {
    List<Recipe.Stage> soFar = stages(run).subList(0, stage + 1);
    for (TrainingRun sibling : siblings) {
      if (stages(sibling).stream().limit(soFar.size()).toList().equals(soFar)
          && sibling
              .plan()
              .stages()
              .subList(0, soFar.size())
              .equals(run.plan().stages().subList(0, soFar.size()))) {
        progress.note(
            "%s takes the stage \"%s\" from %s.",
            run.name(), soFar.getLast().name(), sibling.name());
        runs.adapterAfter(sibling, stage).copyTo(runs.adapterAfter(run, stage));
        return Optional.of(sibling.stageLosses().get(stage));
      }
    }
    return Optional.empty();
  }

  private Losses train(TrainingRun run, int index, double secondsBefore, Instant started) {
    Recipe.Stage stage = stages(run).get(index);
    AdapterFolder earlier = index == 0 ? null : runs.adapterAfter(run, index - 1);
    Path checkpoint = runs.checkpoint(run.name(), stage);
    var start = new StageWork.Start(run, index, earlier, checkpoint);
    team.call(start);
    ProcessMark self = ProcessMark.of(ProcessHandle.current());
    try (var work = new StageWork(start, opened, library, team.group(), progress)) {
      Trainer trained =
          work.finish(
              trainer -> {
                trainer.checkpoint(checkpoint);
                runs.save(timed(run, secondsBefore, started));
              },
              interval,
              losses -> runs.save(run.name(), new Pulse(self, index, losses)));
      trained.writeAdapter(runs.adapterAfter(run, index), run.order().baseModel());
      return trained.losses();
    }
  }

  private static List<Recipe.Stage> stages(TrainingRun run) {
    return run.order().recipe().stages();
  }

  private static TrainingRun timed(TrainingRun run, double secondsBefore, Instant started) {
    return run.after(secondsBefore + Duration.between(started, Instant.now()).toMillis() / 1e3);
  }
}
