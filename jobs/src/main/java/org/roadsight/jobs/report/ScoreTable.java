package org.roadsight.jobs.report;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.roadsight.data.scoring.Evaluation;
import org.roadsight.data.scoring.Gain;
import org.roadsight.data.scoring.ModelResult;
import org.roadsight.data.scoring.Score;
import org.roadsight.data.scoring.Scores;
import org.roadsight.data.scoring.Selection;
import org.roadsight.data.scoring.Terms;

/**
 * A table that is also a chart, since each cell holds a bar.
 *
 * @param rules by which the answers were marked, in a few words
 * @param signed whether it holds differences, whose bars start in the middle
 */
public record ScoreTable(
    String caption, String rules, List<Column> columns, List<Row> rows, boolean signed) {
  /** The style is a CSS class. */
  public record Row(
      String label, String style, String questions, Selection selection, List<Cell> cells) {
    Row(String label, String style, Score any, Selection selection, List<Cell> cells) {
      this(label, style, Words.count(any.n() + any.unscored(), "question"), selection, cells);
    }
  }

  static ScoreTable byTask(Evaluation evaluation, String caption) {
    List<Row> rows =
        taskRows(
            evaluation.models(),
            ModelResult::overall,
            (model, score) ->
                Cell.score(
                    Column.colour(evaluation, model), Optional.of(score), evaluation.terms()));
    return new ScoreTable(caption, evaluation.terms().label(), Column.of(evaluation), rows, false);
  }

  /** One table for each tuned model. */
  static List<ScoreTable> gains(Evaluation evaluation) {
    return differences(evaluation.gains(), gain -> gain.baselineRole().key(), evaluation.terms());
  }

  /** The differences between models that are not a tuned one and its baseline. */
  static List<ScoreTable> otherPairs(Evaluation evaluation) {
    List<Gain> others =
        evaluation.pairs().stream().filter(it -> !evaluation.gains().contains(it)).toList();
    return differences(others, Gain::baseline, evaluation.terms());
  }

  private static List<ScoreTable> differences(
      List<Gain> all, Function<Gain, String> baseline, Terms terms) {
    return all.stream()
        .collect(groupingBy(Gain::model, LinkedHashMap::new, toList()))
        .values()
        .stream()
        .map(gains -> gainsOfOneModel(gains, baseline, terms))
        .toList();
  }

  private static ScoreTable gainsOfOneModel(
      List<Gain> gains, Function<Gain, String> baseline, Terms terms) {
    List<Column> columns =
        gains.stream()
            .map(g -> new Column(g.model(), g.baseline(), "over " + baseline.apply(g), "", "", ""))
            .toList();
    List<Row> rows =
        taskRows(
            gains,
            Gain::difference,
            (_, score) -> Cell.difference(Lead.of(score).tone(), score, terms));
    return new ScoreTable(
        "What " + gains.getFirst().model() + " gains", terms.label(), columns, rows, true);
  }

  private static <T> List<Row> taskRows(
      List<T> columns, Function<T, Scores> scores, BiFunction<T, Score, Cell> cell) {
    Scores any = scores.apply(columns.getFirst());
    List<Row> rows = new ArrayList<>();
    for (Slice slice : Slice.in(any)) {
      rows.add(
          new Row(
              slice.withoutNone() ? "without “none”" : slice.name(),
              slice.withoutNone() ? "part" : "",
              slice.of(any).orElseThrow(),
              slice.selection(),
              columns.stream()
                  .map(c -> cell.apply(c, slice.of(scores.apply(c)).orElseThrow()))
                  .toList()));
    }
    List<Cell> averages =
        columns.stream().map(c -> cell.apply(c, scores.apply(c).average())).toList();
    rows.add(new Row("Average", "total", any.average(), Selection.ALL, averages));
    return rows;
  }
}
