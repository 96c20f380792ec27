package org.roadsight.jobs.train;

import com.google.common.base.Throwables;
import java.io.UncheckedIOException;
import java.nio.channels.ClosedByInterruptException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.roadsight.core.FolderLock;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.samples.Dataset;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.engine.loading.BaseModel;
import org.roadsight.jobs.grounding.Grounding;
import org.roadsight.jobs.importing.PendingEdits;
import org.roadsight.jobs.models.Model;
import org.roadsight.jobs.models.Recipe;
import org.roadsight.jobs.models.Runs;
import org.roadsight.jobs.models.TrainingRun;
import org.roadsight.jobs.models.TrainingRun.Order;
import org.roadsight.jobs.recipes.Recipes;

/**
 * Fine-tunes a model by a recipe, on its detector's findings if it has one. Asked the same thing
 * again, it goes on with the earlier run or, if that has finished, does nothing. A run is never
 * resumed under other options or on another dataset.
 */
public final class TrainJob {
  private static final Duration CHECKPOINT_INTERVAL = Duration.ofSeconds(30);

  private final Workspace workspace;
  private final Runs runs;
  private final Team team;
  private final Duration checkpointInterval;
  private final Progress progress;

  public TrainJob(Workspace workspace, Progress progress) {
    this(workspace, Team.ALONE, progress);
  }

  /** For the leader of a team, which serves for one call. The others run a {@link FollowJob}. */
  public TrainJob(Workspace workspace, Team team, Progress progress) {
    this(workspace, team, CHECKPOINT_INTERVAL, progress);
  }

  TrainJob(Workspace workspace, Team team, Duration checkpointInterval, Progress progress) {
    this.team = team;
    this.workspace = workspace;
    this.runs = new Runs(workspace.runs());
    this.checkpointInterval = checkpointInterval;
    this.progress = progress;
  }

  /** Reads the recipe, and fails as training would if it or the model is of no use on any data. */
  public Recipes check(Model model, TrainOptions options) {
    Admission.check(model);
    return new Recipes(workspace, options.recipe(), model);
  }

  /** The dataset is the one that the recipe calls "own". */
  public TrainingRun run(String dataset, Model model, TrainOptions options) {
    Recipes recipes = check(model, options);
    if (recipes.isAblation()) {
      throw new RoadsightException(recipes.name() + " has several arms. Give it to AblationJob.");
    }
    List<Booking> bookings = bookings(dataset, recipes, options, false);
    return run(bookings, recipes.model(), Scoring.NONE, Instant.now()).getFirst();
  }

  /**
   * Gives a run for each arm of the recipe, or its only one. Counts the minutes from an earlier
   * start, and leaves some of them for scoring up to so many test frames of each dataset.
   */
  public List<TrainingRun> runBeforeScoring(
      String dataset, Model model, TrainOptions options, int testFrames, Instant start) {
    Recipes recipes = check(model, options);
    List<Booking> bookings = bookings(dataset, recipes, options, true);
    int others = runs.plainBeside(bookings.getFirst().order()).isPresent() ? 2 : 1; // and untuned
    var scoring =
        new Scoring(
            datasets(bookings).stream().map(Dataset::summary).toList(),
            bookings.size() + others,
            testFrames);
    return run(bookings, recipes.model(), scoring, start);
  }

  /** Whether {@link #runBeforeScoring} would find its run begun or finished. */
  public boolean hasBegun(String dataset, Model model, TrainOptions options) {
    return bookings(dataset, check(model, options), options, true).getFirst().hasBegun();
  }

  private List<TrainingRun> run(
      List<Booking> bookings, Model model, Scoring scoring, Instant start) {
    new PendingEdits(workspace, progress).finish();
    Instant began = Instant.now();
    team.agree(bookings.stream().map(Booking::order).toList(), model.checkpoint());
    new Admission(workspace, progress).check(datasets(bookings), model);
    List<FolderLock> claims = new ArrayList<>();
    try {
      bookings.forEach(booking -> claims.add(runs.claim(booking.name())));
      List<TrainingRun> done =
          bookings.stream()
              .flatMap(it -> it.earlier().stream())
              .filter(TrainingRun::isFinished)
              .toList();
      done.forEach(this::standBy);
      if (done.size() < bookings.size()) {
        try (BaseModel opened = model.openPretrained()) {
          var session = new Session(workspace, model, opened, began, progress);
          done = session.finish(session.plan(bookings, scoring, start), team, checkpointInterval);
        }
      }
      team.dismiss();
      return done;
    } catch (UncheckedIOException | RoadsightException e) {
      throw explained(e);
    } finally {
      claims.forEach(FolderLock::close);
    }
  }

  private void standBy(TrainingRun finished) {
    try {
      runs.adapter(finished.name()).verify();
    } catch (RoadsightException e) {
      throw new RoadsightException(
          "The run %s has already done this, but its adapter is missing or damaged. Delete %s to train it again."
              .formatted(finished.name(), runs.folder().resolve(finished.name())),
          e);
    }
    progress.note(
        "The run %s has already done this. For a new one, give another --name or --seed.",
        finished.name());
  }

  private static RuntimeException explained(RuntimeException failure) {
    if (Throwables.getRootCause(failure) instanceof ClosedByInterruptException) {
      return new CancellationException("Stopped. The same command goes on from here.");
    }
    return failure instanceof UncheckedIOException
        ? new RoadsightException(
            failure.getMessage()
                + ". Once that is mended, the same command goes on from its last checkpoint.",
            failure)
        : failure;
  }

  private List<Booking> bookings(
      String dataset, Recipes recipes, TrainOptions options, boolean scored) {
    return recipes.on(dataset, progress).stream()
        .map(recipe -> order(recipe, recipes.model(), options, scored))
        .map(order -> Booking.of(runs, order, options.name(), recipes.isAblation()))
        .toList();
  }

  static Order order(Recipe recipe, Model model, TrainOptions options, boolean scored) {
    return new Order(
        model.name(),
        model.checkpoint().revision(),
        model.settings(),
        model.grounding().map(Grounding::fingerprint).orElse(null),
        recipe,
        options.frames(),
        options.minutes(),
        scored,
        options.seed());
  }

  private List<Dataset> datasets(List<Booking> bookings) {
    return bookings.stream()
        .flatMap(booking -> booking.order().recipe().datasets().stream())
        .distinct()
        .map(workspace.datasets()::get)
        .toList();
  }
}
