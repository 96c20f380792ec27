package org.roadsight.jobs.score;

import com.google.common.collect.Lists;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.predictions.BoxScales;
import org.roadsight.data.predictions.Format;
import org.roadsight.data.predictions.Predictions;
import org.roadsight.data.scene.Side;
import org.roadsight.data.scene.Taxonomy;
import org.roadsight.data.scoring.Assessment;
import org.roadsight.data.scoring.Entrant;
import org.roadsight.data.scoring.Evaluation;
import org.roadsight.data.scoring.Marking;
import org.roadsight.data.scoring.Scoreboard;
import org.roadsight.data.scoring.TestQuestion;
import org.roadsight.jobs.report.Report;
import org.roadsight.jobs.report.ReportName;

/**
 * Marks files of predictions as {@code eval} marks its own answers, and writes the same report. The
 * first model is the baseline of the others.
 *
 * @param out the folder for the report
 */
public record ScoreJob(Path out, Progress progress) {
  /**
   * What is to be scored.
   *
   * @param references the benchmark's annotations, unless the files hold their own
   */
  public record Order(
      Format format, List<Path> files, Optional<Path> references, BoxScales scales) {}

  public record Result(Assessment assessment, List<Predictions.Ids> ids, Path report) {}

  public Result run(Order order, Marking marking) {
    Predictions predictions;
    try (Progress.Meter meter = progress.start("Reading predictions", order.files().size())) {
      predictions =
          Predictions.read(
              order.format(), order.files(), order.references(), order.scales(), marking.rules());
      meter.advance(order.files().size());
    }
    List<String> names = Lists.transform(predictions.entrants(), Entrant::name);
    marking.checkStated(names);
    List<TestQuestion> questions = predictions.questions();
    var board = new Scoreboard(questions, predictions.entrants(), Taxonomy.standard(), marking);
    int frames = (int) questions.stream().map(it -> it.sample().frames()).distinct().count();
    var evaluation =
        new Evaluation(
            order.format().key(),
            "",
            Side.TEST,
            frames,
            frames,
            board.terms(),
            questions,
            board.results(),
            List.of(),
            board.pairs(names),
            List.of(),
            Map.of(),
            Stream.concat(predictions.notes().stream(), board.caveats().stream()).toList());
    var assessment = new Assessment(Optional.of(evaluation), Optional.empty(), List.of());
    Path report = out.resolve(ReportName.of(evaluation, ""));
    new Report(assessment, List.of(), List.of()).write(report, _ -> Optional.empty());
    return new Result(assessment, predictions.ids(), report);
  }
}
