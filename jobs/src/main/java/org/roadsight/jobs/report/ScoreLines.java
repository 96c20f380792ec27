package org.roadsight.jobs.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.roadsight.data.scoring.Evaluation;
import org.roadsight.data.scoring.ModelResult;
import org.roadsight.data.scoring.Score;
import org.roadsight.data.scoring.Scores;
import org.roadsight.data.scoring.Terms;
import org.roadsight.data.text.Spreadsheet;

/** Every score as a line of CSV, with numbers that are not rounded. */
final class ScoreLines {
  private static final String ALL = "all";
  private static final List<String> HEADINGS =
      List.of(
          "dataset",
          "rules",
          "comparable",
          "model",
          "training",
          "over",
          "category",
          "task",
          "metric",
          "score",
          "low",
          "high",
          "real",
          "n",
          "unscored");

  private final StringBuilder text = new StringBuilder(Spreadsheet.START);

  private ScoreLines() {}

  static String of(List<Evaluation> evaluations) {
    var lines = new ScoreLines();
    lines.text.append(Spreadsheet.row(HEADINGS));
    evaluations.forEach(it -> it.models().forEach(model -> lines.add(it, model)));
    return lines.text.toString();
  }

  private void add(Evaluation evaluation, ModelResult model) {
    Terms terms = evaluation.terms();
    List<String> who =
        List.of(
            evaluation.dataset(),
            terms.rules().key(),
            terms.substitutes().isEmpty() ? "yes" : Terms.NOT_COMPARABLE,
            model.name(),
            model.exposure().words());
    if (!evaluation.isBareText()) {
      add(who, "", ALL, model.overall());
      model.categories().forEach((category, scores) -> add(who, "", category, scores));
      Stream.concat(evaluation.gains().stream(), evaluation.pairs().stream())
          .filter(it -> it.model().equals(model.name()))
          .distinct()
          .forEach(it -> add(who, it.baseline(), ALL, it.difference()));
    }
    model
        .text()
        .forEach(
            (task, scores) ->
                scores.forEach(
                    (metric, it) ->
                        add(who, List.of("", ALL, task.key(), metric.title(terms.meteor())), it)));
  }

  private void add(List<String> who, String over, String category, Scores scores) {
    scores
        .tasks()
        .forEach((task, it) -> add(who, List.of(over, category, task.key(), "score"), it));
    scores
        .withoutNone()
        .forEach((task, it) -> add(who, List.of(over, category, task.key(), "without none"), it));
    add(who, List.of(over, category, "average", "score"), scores.average());
  }

  private void add(List<String> who, List<String> what, Score score) {
    Optional<Score.Interval> interval = score.interval();
    List<Object> cells = new ArrayList<>(who);
    cells.addAll(what);
    cells.add(score.value().isPresent() ? score.value().getAsDouble() : "");
    cells.add(interval.<Object>map(Score.Interval::low).orElse(""));
    cells.add(interval.<Object>map(Score.Interval::high).orElse(""));
    boolean difference = !what.getFirst().isEmpty();
    cells.add(
        interval.filter(_ -> difference).map(it -> it.excludesZero() ? "yes" : "no").orElse(""));
    cells.addAll(List.of(score.n(), score.unscored()));
    text.append(Spreadsheet.row(cells));
  }
}
