package org.roadsight.app.cli;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonAnyGetter;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.roadsight.data.scene.Side;
import org.roadsight.jobs.export.Exported;
import org.roadsight.jobs.handover.TrainerExport;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "export",
    description = "Write labels, a dataset or a model into a new folder, for other tools.",
    footer = "%nExample:%n  roadsight export yolo review --queue 50")
final class ExportCommand extends Subcommand {
  @Parameters(
      index = "0",
      paramLabel = "FORMAT",
      completionCandidates = ExportFormat.Names.class,
      description = "${COMPLETION-CANDIDATES}.")
  private String name = "";

  @Parameters(index = "1", paramLabel = "OUT", description = "A folder that is new or empty.")
  @SuppressWarnings("NullAway.Init") // required, and set by picocli
  private Path folder;

  @Option(names = "--split", paramLabel = "SIDE", description = "Only train, validation or test.")
  private @Nullable Side split;

  @Option(names = "--dataset", paramLabel = "NAME", description = "The dataset to write.")
  private @Nullable String dataset;

  @Option(
      names = "--model",
      paramLabel = "MODEL",
      description =
          "The run or adapter to write (default: the latest run), or the model that a trainer will tune.")
  private @Nullable String model;

  @Option(
      names = "--recipe",
      paramLabel = "NAME",
      description =
          "For a trainer: whose settings and pixels it gets. Default: "
              + TrainerExport.USUAL_RECIPE
              + ".")
  private @Nullable String recipe;

  @Option(
      names = "--queue",
      paramLabel = "N",
      description = "Only the first N that wait for review, with what a machine proposed.")
  private @Nullable Integer queue;

  record Result(Path folder, @JsonAnyGetter Map<String, Long> counts, List<String> notes) {}

  @Override
  void run(Terminal terminal) {
    ExportFormat format = format();
    refuseIfIdle(format, "--split", split);
    refuseIfIdle(format, "--dataset", dataset);
    refuseIfIdle(format, "--model", model);
    refuseIfIdle(format, "--recipe", recipe);
    refuseIfIdle(format, "--queue", queue);
    Set<Side> sides = split == null ? EnumSet.allOf(Side.class) : EnumSet.of(split);
    var request =
        new ExportFormat.Request(
            workspaceFolder(), folder, sides, dataset, model, recipe, queue, terminal.progress());
    Exported done = format.writer().apply(request);
    terminal.result(new Result(done.folder(), done.counts(), done.notes()), done.text());
    boolean comesBack = queue != null || format.name().equals("review-sheet");
    terminal.next(
        comesBack ? "import " + Terminal.quoted(folder.toString()) + " --reviewed" : "status");
  }

  private ExportFormat format() {
    return ExportFormat.ALL.stream()
        .filter(it -> it.name().equalsIgnoreCase(name))
        .findFirst()
        .orElseThrow(
            () ->
                wrongUsage(
                    "There is no format \"%s\". Choose from %s."
                        .formatted(name, String.join(", ", new ExportFormat.Names()))));
  }

  private void refuseIfIdle(ExportFormat format, String option, @Nullable Object value) {
    if (value != null && !format.options().contains(option)) {
      throw wrongUsage(
          "%s does not apply to %s, which takes %s."
              .formatted(
                  option,
                  format.name(),
                  format.options().stream().sorted().collect(joining(" and "))));
    }
  }
}
