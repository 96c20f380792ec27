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
import org.roadsight.data.scoring.Terms;

/**
 * A table that is also a chart, since each cell holds a bar.
 *
 * @param signed whether it holds differences, whose bars start in the middle
 */
record ScoreTable(
    String caption, Terms terms, List<Column> columns, List<Row> rows, boolean signed) {
  /** The style is a CSS class. */
  record Row(String label, String style, String questions, List<Cell> cells) {
    Row(String label, String style, Score any, List<Cell> cells) {
      this(label, style, Words.count(any.n() + any.unscored(), "question"), cells);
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
    return new ScoreTable(caption, evaluation.terms(), Column.of(evaluation), rows, false);
  }

  /** One table for each tuned model. */
  static List<ScoreTable> gains(Evaluation evaluation) {
    return evaluation.gains().stream()
        .collect(groupingBy(Gain::model, LinkedHashMap::new, toList()))
        .values()
        .stream()
        .map(gains -> gainsOfOneModel(gains, evaluation.terms()))
        .toList();
  }

  private static ScoreTable gainsOfOneModel(List<Gain> gains, Terms terms) {
    List<Column> columns =
        gains.stream().map(g -> new Column("over " + g.baselineRole().key(), "", "", "")).toList();
    List<Row> rows =
        taskRows(
            gains,
            Gain::difference,
            (_, score) -> Cell.difference(Lead.of(score).tone(), score, terms));
    return new ScoreTable(
        "What " + gains.getFirst().model() + " gains", terms, columns, rows, true);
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
              columns.stream()
                  .map(c -> cell.apply(c, slice.of(scores.apply(c)).orElseThrow()))
                  .toList()));
    }
    List<Cell> averages =
        columns.stream().map(c -> cell.apply(c, scores.apply(c).average())).toList();
    rows.add(new Row("Average", "total", any.average(), averages));
    return rows;
  }
}
