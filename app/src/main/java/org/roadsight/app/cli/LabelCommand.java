package org.roadsight.app.cli;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.engine.tensor.Precision;
import org.roadsight.jobs.detectors.Pretrained;
import org.roadsight.jobs.label.LabelJob;
import org.roadsight.jobs.label.LabelOptions;
import org.roadsight.jobs.label.Proposed;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "label",
    description =
        "Train a detector on the trusted labels, and propose labels for the other frames.",
    footer = "%nExample:%n  roadsight label --minutes 5")
final class LabelCommand extends Subcommand {
  @Option(
      names = "--minutes",
      paramLabel = "N",
      description = "The time for the whole command, apart from downloads. Default: 15.")
  private double minutes = LabelOptions.DEFAULT_MINUTES;

  @Option(
      names = "--detector",
      paramLabel = "MODEL|FILE.onnx",
      description =
          "Propose with this pretrained detector, and train nothing. Default: "
              + Pretrained.DEFAULT
              + ", until there are labels to learn from.")
  private @Nullable String detector;

  @Option(
      names = "--backbone",
      paramLabel = "MODEL",
      description =
          "The ResNet that the first round starts from: a hub name or a folder. Default: ${DEFAULT-VALUE}.")
  private String backbone = LabelOptions.DEFAULT_BACKBONE;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Decides all that is random. Default: 0.")
  private long seed;

  @Mixin private BackendFlags backend = new BackendFlags();
  @Mixin private SparkFlag spark = new SparkFlag();

  @Override
  void run(Terminal terminal) {
    var options =
        new LabelOptions(
            minutes,
            detector,
            backbone,
            null,
            seed,
            requireNonNullElse(backend.precision, Precision.AUTO),
            backend.device,
            backend.threads);
    Workspace workspace = Workspace.open(workspaceFolder());
    LabelJob.Result result =
        spark.with(
            terminal, runner -> new LabelJob(workspace, runner, terminal.progress()).run(options));
    terminal.result(result, LabelText.of(result));
    Proposed proposed = result.proposed();
    if (proposed.left() > 0) {
      String named = detector == null ? "" : " --detector " + Terminal.quoted(detector);
      terminal.next("label" + named + spark.typed());
    } else {
      terminal.next(proposed.boxes().isEmpty() ? "generate" : "serve");
    }
  }
}
