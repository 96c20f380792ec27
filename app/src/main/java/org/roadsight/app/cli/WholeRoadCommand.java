package org.roadsight.app.cli;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.roadsight.jobs.importing.ImportOptions;
import org.roadsight.jobs.label.LabelOptions;
import org.roadsight.jobs.recipes.Recipes;
import org.roadsight.jobs.run.RunJob;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What {@code run} and {@code demo} share. */
abstract class WholeRoadCommand extends Subcommand {
  @Mixin private TrainFlags training = new TrainFlags();
  @Mixin private ModelFlags running = new ModelFlags();

  @Option(
      names = "--backbone",
      paramLabel = "MODEL",
      description = "The ResNet that the detector starts from. Default: ${DEFAULT-VALUE}.")
  private String backbone = LabelOptions.DEFAULT_BACKBONE;

  @Override
  boolean savesOnCtrlC() {
    return true;
  }

  final double minutes(double otherwise) {
    return requireNonNullElse(training.minutes, otherwise);
  }

  final long seed() {
    return training.seed;
  }

  /** The footage is fetched on the clock, once the options have been checked. */
  final void runAll(
      Terminal terminal,
      Supplier<List<Path>> footage,
      ImportOptions importing,
      @Nullable String proposer,
      double defaultMinutes) {
    Instant began = Instant.now();
    var options =
        new RunJob.Options(
            importing,
            new RunJob.Detecting(!training.plain, backbone, proposer),
            training.dataset,
            training.model,
            running.options(),
            training.options(Recipes.Choice.of(Recipes.DEFAULT), null, defaultMinutes));
    EvaluationText.print(
        terminal,
        new RunJob(workspaceFolder(), terminal.progress()).run(footage.get(), options, began));
    terminal.next("ask PICTURE -q QUESTION");
  }
}
