package org.roadsight.jobs.report;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.picture.Picture;
import org.roadsight.data.samples.Task;
import org.roadsight.data.scoring.Assessment;
import org.roadsight.data.scoring.Evaluation;
import org.roadsight.data.scoring.Terms;
import org.roadsight.data.scoring.Tokens;

/** All that report.html shows. */
record Page(
    String dataset,
    String datasetHash,
    List<String> notices,
    @Nullable Scored scored,
    @Nullable Overview agreement,
    List<Grid> comparison,
    Optional<Grid> differences,
    String folder,
    List<DetectorTable> detectors,
    List<Training> trainings,
    List<Gallery> galleries,
    List<Album.Photo> photos) {

  /** What scores and agreement both have. */
  record Overview(
      String extent,
      Terms terms,
      List<String> limits,
      List<Column> legend,
      ScoreTable tasks,
      List<String> costs) {
    static Overview of(Evaluation evaluation, String caption) {
      return new Overview(
          "%s about %s of the %s, from %s."
              .formatted(
                  Words.count(evaluation.questions().size(), "question"),
                  Words.number(evaluation.frames()),
                  Words.count(evaluation.allFrames(), evaluation.side().key() + " frame"),
                  Words.count(evaluation.cameras(), evaluation.terms().cluster())),
          evaluation.terms(),
          evaluation.notes(),
          Column.of(evaluation),
          ScoreTable.byTask(evaluation, caption + ", from " + evaluation.terms().range()),
          evaluation.tokens().entrySet().stream()
              .map(it -> cost(it.getKey(), it.getValue()))
              .toList());
    }

    private static String cost(String model, Tokens tokens) {
      return "The replies of %s took %s in and %s out, by its server’s count."
          .formatted(model, Words.count(tokens.prompt(), "token"), Words.number(tokens.reply()));
    }
  }

  /** What only trusted labels can bear out. */
  record Scored(
      List<Verdict> verdicts,
      Overview overview,
      List<ScoreTable> gains,
      List<Breakdown> breakdowns,
      boolean countsOrBoxes) {
    static Scored of(Evaluation evaluation) {
      return new Scored(
          Verdict.of(evaluation),
          Overview.of(evaluation, "Scores"),
          ScoreTable.gains(evaluation),
          Breakdown.of(evaluation),
          !Collections.disjoint(
              evaluation.models().getFirst().overall().tasks().keySet(),
              Set.of(Task.COUNTING, Task.LOCALIZATION, Task.GROUNDING)));
    }
  }

  static Page of(Report report, String folder, Function<String, Optional<Picture>> frames) {
    Assessment assessment = report.assessment();
    Evaluation first = assessment.first();
    var album = new Album(frames);
    List<Gallery> galleries =
        assessment.scores().map(it -> new Curator(it, album).galleries()).orElse(List.of());
    return new Page(
        first.dataset(),
        first.datasetHash(),
        assessment.notices(),
        assessment.scores().filter(it -> !it.isBareText()).map(Scored::of).orElse(null),
        assessment.agreement().map(it -> Overview.of(it, "Agreement")).orElse(null),
        assessment.scores().map(it -> new Comparison(List.of(it)).grids()).orElse(List.of()),
        assessment.scores().flatMap(it -> new RuleDifferences(it).grid()),
        folder,
        report.detectors().stream().map(it -> DetectorTable.of(it, first.side())).toList(),
        report.runs().stream().map(Training::of).toList(),
        galleries,
        album.photos());
  }
}
