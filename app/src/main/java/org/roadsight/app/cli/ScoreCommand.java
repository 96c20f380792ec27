package org.roadsight.app.cli;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.RoadsightException;
import org.roadsight.data.predictions.BoxScales;
import org.roadsight.data.predictions.Format;
import org.roadsight.data.predictions.Predictions;
import org.roadsight.jobs.score.ScoreJob;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "score",
    description = "Score answers that were made elsewhere. Needs no workspace and no pictures.",
    footer =
        "%nExamples:%n  roadsight score ltd-grounding untuned.json tuned.json --rules authors"
            + "%n  roadsight score lingoqa predictions.csv --references val.parquet --judge wayveai/Lingo-Judge")
final class ScoreCommand extends Subcommand {
  @Parameters(
      index = "0",
      paramLabel = "FORMAT",
      description =
          "mits, ltd-grounding, ltd-camera, ltd-risk, lingoqa, coda-lm, omnidrive or text.")
  private String formatName = "";

  @Parameters(
      index = "1..*",
      arity = "1..*",
      paramLabel = "FILE",
      description =
          "Each model's predictions, the baseline's first. For text: answers, one a line, then references.")
  private List<Path> files = new ArrayList<>();

  @Option(
      names = "--references",
      paramLabel = "PATH",
      description = "The benchmark's annotations. Default: the references within the predictions.")
  private @Nullable Path references;

  @Option(
      names = "--box-scale",
      paramLabel = "[NAME=]SCALE",
      description =
          "Of the answers' boxes, or of one model's: unit, percent, thousandths, resized, a profile, or"
              + " pixels as in 1920x1080. Repeatable. Default: that of the references.")
  private List<String> boxScales = new ArrayList<>();

  @Option(
      names = "--reference-scale",
      paramLabel = "SCALE",
      description = "Of LTD's own boxes. Default: the smallest that has room for them.")
  private @Nullable String referenceScale;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "For the report and the verdicts. Default: ${DEFAULT-VALUE}.")
  private Path out = Path.of("scores");

  @Mixin private MarkingFlags marking = new MarkingFlags();
  @Mixin private BackendFlags backend = new BackendFlags();

  private record Json(@JsonUnwrapped EvaluationJson scores, List<Predictions.Ids> ids) {}

  @Override
  void run(Terminal terminal) {
    ScoreJob.Order order = order();
    ScoreJob.Result result =
        new ScoreJob(out, terminal.progress())
            .run(order, marking.marking(workspaceFolder(), out, backend, terminal.progress()));
    terminal.result(
        new Json(EvaluationJson.of(result.assessment(), result.report()), result.ids()),
        EvaluationText.of(result.assessment(), result.report()));
    terminal.next(
        result.assessment().first().terms().judge().isPresent()
            ? "audit " + Terminal.quoted(result.report().toString()) + " --auditors a,b,c"
            : "score "
                + order.format().key()
                + (order.format() == Format.TEXT
                    ? " OTHER_ANSWERS REFERENCES"
                    : " BASELINE OTHER"));
  }

  private ScoreJob.Order order() {
    Format format;
    BoxScales scales;
    try {
      format = Format.named(formatName);
      scales = BoxScales.parse(boxScales, Optional.ofNullable(referenceScale));
    } catch (RoadsightException e) {
      throw wrongUsage(String.valueOf(e.getMessage()));
    }
    List<Path> predictions = new ArrayList<>(files);
    if (format == Format.TEXT) {
      Optional.ofNullable(references).ifPresent(predictions::add);
      return new ScoreJob.Order(format, predictions, Optional.empty(), scales);
    }
    Optional<Path> annotations = Optional.ofNullable(references);
    if (references == null && files.size() > 1) {
      annotations = files.stream().filter(format::isAnnotations).findFirst();
      annotations.ifPresent(predictions::remove);
    }
    return new ScoreJob.Order(format, predictions, annotations, scales);
  }
}
