package org.roadsight.jobs.ablation;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.samples.Dataset;
import org.roadsight.data.scene.Side;
import org.roadsight.data.scoring.Evaluation;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.jobs.eval.EvalJob;
import org.roadsight.jobs.eval.EvalOptions;
import org.roadsight.jobs.models.Model;
import org.roadsight.jobs.models.Models;
import org.roadsight.jobs.models.TrainingRun;
import org.roadsight.jobs.recipes.Recipes;
import org.roadsight.jobs.report.Comparison;
import org.roadsight.jobs.train.Team;
import org.roadsight.jobs.train.TrainJob;
import org.roadsight.jobs.train.TrainOptions;

/**
 * Every arm is scored on every dataset, also on those that it never learnt or learnt only early, so
 * that forgetting shows. Run again, it does what is left.
 */
public record AblationJob(Workspace workspace, Models models, Team team, Progress progress) {
  /**
   * What came of it.
   *
   * @param evaluations one for each dataset that has a test side
   * @param table the folder of the comparison; absent if no test frame has trusted labels
   */
  public record Result(
      List<TrainingRun> arms, List<EvalJob.Result> evaluations, Optional<Path> table) {}

  /** The dataset is the one that the recipe calls "own". The minutes also cover the scoring. */
  public Result run(String dataset, Model model, TrainOptions options, EvalOptions scoring) {
    Instant start = Instant.now();
    var train = new TrainJob(workspace, team, progress);
    Recipes recipes = train.check(model, options);
    List<Dataset> tested = tested(recipes, dataset);

    List<TrainingRun> arms =
        train.runBeforeScoring(dataset, model, options, scoring.mostFrames(), start);

    int frames =
        options.minutes() == null
            ? scoring.mostFrames()
            : Math.min(scoring.mostFrames(), arms.getFirst().plan().testFrames());
    var within = new EvalOptions(scoring.side(), frames, scoring.marking());
    List<Model> tuned = arms.stream().map(arm -> models.resolve(arm.name())).toList();
    List<EvalJob.Result> evaluations =
        tested.stream()
            .map(it -> new EvalJob(workspace, progress).run(it, within, tuned, models))
            .toList();
    String name = requireNonNullElse(options.name(), recipes.name() + "-" + arms.getLast().name());
    return new Result(arms, evaluations, write(evaluations, workspace.reports().resolve(name)));
  }

  private List<Dataset> tested(Recipes recipes, String own) {
    List<Dataset> all =
        recipes.on(own).stream()
            .flatMap(recipe -> recipe.datasets().stream())
            .distinct()
            .map(workspace.datasets()::get)
            .toList();
    List<Dataset> tested =
        all.stream().filter(it -> it.summary().of(Side.TEST).frames() > 0).toList();
    if (tested.isEmpty()) {
      throw new RoadsightException(
          "No dataset of %s has a test side, so its arms could not be compared. Add frames of more cameras, or import a benchmark again with --hold-out."
              .formatted(recipes.name()));
    }
    all.stream()
        .filter(it -> !tested.contains(it))
        .forEach(it -> progress.note("\"%s\" has no test side, and is not scored.", it.name()));
    return tested;
  }

  private static Optional<Path> write(List<EvalJob.Result> results, Path folder) {
    List<Evaluation> scores =
        results.stream().flatMap(it -> it.assessment().scores().stream()).toList();
    if (scores.isEmpty()) {
      return Optional.empty();
    }
    new Comparison(scores).write(folder);
    return Optional.of(folder);
  }
}
