package org.roadsight.jobs.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.mustachejava.DefaultMustacheFactory;
import com.github.mustachejava.Mustache;
import com.google.common.collect.Streams;
import com.google.common.io.MoreFiles;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.roadsight.core.AtomicFiles;
import org.roadsight.core.picture.Picture;
import org.roadsight.data.judging.Ruling;
import org.roadsight.data.scoring.Assessment;
import org.roadsight.data.scoring.Evaluation;
import org.roadsight.data.scoring.Grade;
import org.roadsight.data.scoring.ModelResult;
import org.roadsight.jobs.detectors.Round;
import org.roadsight.jobs.models.TrainingRun;

/**
 * One HTML file that needs no script and no network. Names and replies in it are only ever text. A
 * folder of the same name holds its tables for other tools, and the judge's verdicts.
 *
 * @param runs how the tuned models were trained
 * @param detectors the rounds whose findings the models read
 */
public record Report(Assessment assessment, List<TrainingRun> runs, List<Round> detectors) {
  private static final Mustache TEMPLATE =
      new DefaultMustacheFactory("org/roadsight/jobs/report").compile("report.html");

  /** The folder that goes with a report. */
  public static Path folderOf(Path file) {
    return file.resolveSibling(MoreFiles.getNameWithoutExtension(file));
  }

  /**
   * Creates or replaces the files.
   *
   * @param frames the picture of a frame ID, if it is at hand; asked for the few that are shown
   */
  public void write(Path file, Function<String, Optional<Picture>> frames) {
    Path folder = folderOf(file);
    assessment
        .scores()
        .ifPresent(
            scores -> {
              new Comparison(List.of(scores)).write(folder);
              new RuleDifferences(scores).write(folder.resolve(RuleDifferences.FILE));
            });
    List<Ruling> rulings =
        Stream.concat(assessment.scores().stream(), assessment.agreement().stream())
            .flatMap(it -> rulings(it).stream())
            .toList();
    if (!rulings.isEmpty()) {
      Ruling.write(folder.resolve(Ruling.FILE), rulings);
    }
    var html = new StringWriter();
    TEMPLATE.execute(html, Page.of(this, String.valueOf(folder.getFileName()), frames));
    AtomicFiles.write(file, html.toString().getBytes(UTF_8));
  }

  private static List<Ruling> rulings(Evaluation evaluation) {
    List<Ruling> rulings = new ArrayList<>();
    for (ModelResult model : evaluation.models()) {
      Streams.forEachPair(
          evaluation.questions().stream(),
          model.answers().stream(),
          (question, answer) ->
              answer
                  .verdict()
                  .ifPresent(
                      verdict ->
                          rulings.add(
                              new Ruling(
                                  model.name(),
                                  question.id(),
                                  question.sample().task().key(),
                                  answer.grade() instanceof Grade.Scored(double mark)
                                      ? Double.valueOf(mark)
                                      : null,
                                  verdict))));
    }
    return rulings;
  }
}
