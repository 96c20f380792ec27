package org.roadsight.app.cli;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.roadsight.jobs.ablation.AblationJob;
import org.roadsight.jobs.models.Runs;
import org.roadsight.jobs.models.TrainingRun;

/** What {@code train} prints of a run, or of an ablation. */
record TrainingText(Runs runs, Terminal terminal) {
  record Run(
      String name,
      Path adapter,
      boolean grounded,
      int frames,
      int questions,
      int unreviewed,
      int leftOut,
      int steps,
      double seconds) {
    String text() {
      return String.format(
          Locale.ROOT,
          "Trained %s on %,d questions about %,d frames: %,d steps in %,.0f s.%s",
          name,
          questions,
          frames,
          steps,
          seconds,
          leftOut == 0 ? "" : " Left out as too long: " + leftOut + ".");
    }
  }

  record Ablation(Optional<Path> table, List<Run> arms, List<EvaluationJson> datasets) {}

  void print(TrainingRun trained) {
    Run run = of(trained);
    terminal.result(run, run.text() + "\nAdapter: " + run.adapter());
  }

  void print(AblationJob.Result result) {
    List<Run> arms = result.arms().stream().map(this::of).toList();
    Optional<Path> table = result.table().map(folder -> folder.resolve("table.md"));
    String text =
        Stream.of(
                Stream.of(arms.stream().map(Run::text).collect(joining("\n"))),
                result.evaluations().stream()
                    .map(it -> EvaluationText.of(it.assessment(), it.report())),
                table.map(file -> "Comparison: " + file + ", and as .tex and .csv").stream())
            .flatMap(part -> part)
            .collect(joining("\n\n"));
    List<EvaluationJson> datasets =
        result.evaluations().stream()
            .map(it -> EvaluationJson.of(it.assessment(), it.report()))
            .toList();
    terminal.result(new Ablation(table, arms, datasets), text);
  }

  private Run of(TrainingRun run) {
    TrainingRun.Plan plan = run.plan();
    return new Run(
        run.name(),
        runs.adapter(run.name()).folder(),
        run.order().isGrounded(),
        plan.frames(),
        plan.questions(),
        plan.unreviewed(),
        plan.stages().stream().mapToInt(stage -> stage.leftOut().size()).sum(),
        plan.steps(),
        run.seconds());
  }
}
