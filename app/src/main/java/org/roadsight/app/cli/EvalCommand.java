package org.roadsight.app.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.roadsight.data.samples.Dataset;
import org.roadsight.data.scene.Side;
import org.roadsight.data.scoring.Role;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.jobs.eval.EvalJob;
import org.roadsight.jobs.eval.EvalOptions;
import org.roadsight.jobs.models.Model;
import org.roadsight.jobs.models.Models;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "eval",
    description = "Answer the test side of a dataset, score the answers and write the report.",
    footer = "%nExample:%n  roadsight eval --frames 50")
final class EvalCommand extends Subcommand {
  @Parameters(paramLabel = "MODEL", description = ModelChoice.DESCRIPTION)
  private List<String> names = new ArrayList<>();

  @Option(names = "--dataset", paramLabel = "NAME", description = "Default: ${DEFAULT-VALUE}.")
  private String datasetName = Dataset.DEFAULT_NAME;

  @Option(
      names = "--frames",
      paramLabel = "N",
      description = "Answer only this many frames, spread over cameras and time.")
  private int frames = Integer.MAX_VALUE;

  @Option(
      names = "--split",
      paramLabel = "SIDE",
      description = "test (default), or validation to choose between models.")
  private Side split = Side.TEST;

  @Option(
      names = "--detector",
      description = "Also score each untuned model with the findings of the latest detector.")
  private boolean detector;

  @Mixin private MarkingFlags marking = new MarkingFlags();
  @Mixin private ModelFlags flags = new ModelFlags();
  @Mixin private SparkFlag spark = new SparkFlag();

  @Override
  void run(Terminal terminal) {
    if (split == Side.TRAIN) {
      throw wrongUsage("--split takes test or validation: a model has seen its training frames.");
    }
    if (frames < 1) {
      throw wrongUsage("--frames must be 1 or more.");
    }
    Workspace workspace = Workspace.open(workspaceFolder());
    Dataset dataset = workspace.datasets().get(datasetName);
    var known = new Models(workspace, flags.options(), terminal.progress());
    List<Model> models = models(known);

    var options =
        new EvalOptions(
            split,
            frames,
            marking.marking(
                workspace.folder(), workspace.folder(), flags.backend, terminal.progress()));
    EvalJob.Result result =
        spark.with(
            terminal,
            runner ->
                new EvalJob(workspace, runner, terminal.progress())
                    .run(dataset, options, models, known));
    EvaluationText.print(terminal, result);
    terminal.next(
        result.assessment().first().model(Role.TUNED).isPresent()
            ? "ask PICTURE -q QUESTION"
            : Terminal.onDataset("train", dataset.name()));
  }

  private List<Model> models(Models known) {
    List<Model> named =
        names.isEmpty() ? List.of(known.latest()) : names.stream().map(known::resolve).toList();
    return detector
        ? named.stream()
            .flatMap(model -> Stream.of(model, known.grounded(model)))
            .distinct()
            .toList()
        : named;
  }
}
