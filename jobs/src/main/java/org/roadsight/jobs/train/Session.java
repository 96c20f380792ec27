package org.roadsight.jobs.train;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.engine.loading.BaseModel;
import org.roadsight.jobs.models.Model;
import org.roadsight.jobs.models.Recipe;
import org.roadsight.jobs.models.Runs;
import org.roadsight.jobs.models.TrainingRun;
import org.roadsight.jobs.models.TrainingRun.Order;

/** Trains runs that differ only in their recipes. All are planned before any takes a step. */
final class Session {
  private final Model model;
  private final BaseModel opened;
  private final Runs runs;
  private final Library library;
  private final Progress progress;
  private final Instant began;

  /** The time since {@code began} counts towards the first run. */
  Session(Workspace workspace, Model model, BaseModel opened, Instant began, Progress progress) {
    this.model = model;
    this.opened = opened;
    this.runs = new Runs(workspace.runs());
    this.began = began;
    this.progress = progress;
    library = Library.of(workspace, model, opened, progress);
  }

  /** The minutes count from {@code start}. */
  List<TrainingRun> plan(List<Booking> bookings, Scoring scoring, Instant start) {
    Fit fit =
        bookings.stream()
            .flatMap(booking -> booking.earlier().stream())
            .map(run -> new Fit(run.plan().mostFrames(), run.plan().testFrames()))
            .findFirst()
            .orElseGet(() -> fit(bookings, scoring, start));
    var planner = new Planner(opened, model.threads(), library, fit, progress);
    List<TrainingRun> planned =
        bookings.stream().map(it -> it.earlier().orElseGet(() -> plan(it, planner))).toList();
    planned.stream().filter(run -> !run.isFinished()).forEach(this::checkLessons);
    planned.forEach(runs::save);
    model
        .grounding()
        .ifPresent(
            it ->
                progress.note(
                    "The model reads the findings of the detector of round %d.",
                    it.round().number()));
    if (scoring.models() > 0) {
      progress.note(
          "Then scoring on %,d of %,d test frames.",
          scoring.frames(fit.testFrames()), scoring.frames(Integer.MAX_VALUE));
    }
    return planned;
  }

  List<TrainingRun> finish(List<TrainingRun> planned, Team team, Duration checkpointInterval) {
    var curriculum =
        new Curriculum(model, opened, library, runs, team, checkpointInterval, progress);
    List<TrainingRun> finished = new ArrayList<>();
    for (TrainingRun run : planned) {
      curriculum.sweep(run);
      warnOfOtherArithmetic(run);
      finished.add(curriculum.finish(run, finished, finished.isEmpty() ? began : Instant.now()));
    }
    return finished;
  }

  private TrainingRun plan(Booking booking, Planner planner) {
    booking.explainStart(progress);
    Order order = booking.order();
    return TrainingRun.planned(booking.name(), order, planner.plan(order.recipe()));
  }

  private void checkLessons(TrainingRun run) {
    if (!Course.areAsPlanned(run, library)) {
      throw new RoadsightException(
          "%s cannot go on: the frames that it may learn have changed, as when a benchmark with some of them on its test side is imported or removed. Undo that, or give another --name for a new run."
              .formatted(run.name()));
    }
  }

  private Fit fit(List<Booking> bookings, Scoring scoring, Instant start) {
    List<Recipe> recipes = bookings.stream().map(it -> it.order().recipe()).toList();
    // A dataset that lacks what a late stage needs must show before any picture is read.
    recipes.stream()
        .flatMap(recipe -> recipe.stages().stream())
        .forEach(stage -> stage.data().forEach(library::lessons));
    Order order = bookings.getFirst().order();
    int frames = requireNonNullElse(order.frames(), Integer.MAX_VALUE);
    Double minutes = order.minutes();
    return minutes == null
        ? new Fit(frames, scoring.allFrames())
        : new Timekeeper(new TimeTrial(model, opened), library, progress)
            .fit(recipes, frames, scoring, minutes, start);
  }

  private void warnOfOtherArithmetic(TrainingRun run) {
    TrainingRun.Plan plan = run.plan();
    if (!run.isFinished()
        && (plan.threads() != model.threads()
            || !plan.arithmetic().equals(opened.trainingBackend().toString()))) {
      progress.note(
          "%s began on %s with --threads %d, so its weights will differ by rounding from an unbroken run's.",
          run.name(), plan.arithmetic(), plan.threads());
    }
  }
}
