package org.roadsight.jobs.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.roadsight.data.scoring.Evaluation;
import org.roadsight.data.scoring.ModelResult;
import org.roadsight.data.scoring.Score;
import org.roadsight.data.scoring.Scores;

/** The scores of each category, camera or source: on average, and then task by task. */
record Breakdown(String noun, ScoreTable average, List<ScoreTable> slices) {
  static Breakdown of(
      Evaluation evaluation, String noun, Function<ModelResult, Map<String, Scores>> groups) {
    return new Breakdown(
        noun,
        table(evaluation, "Average", groups, scores -> Optional.of(scores.average())),
        Slice.in(evaluation.models().getFirst().overall()).stream()
            .map(slice -> table(evaluation, slice.name(), groups, slice::of))
            .toList());
  }

  private static ScoreTable table(
      Evaluation evaluation,
      String caption,
      Function<ModelResult, Map<String, Scores>> groups,
      Function<Scores, Optional<Score>> pick) {
    List<ScoreTable.Row> rows = new ArrayList<>();
    for (var group : groups.apply(evaluation.models().getFirst()).entrySet()) {
      List<Cell> cells = new ArrayList<>();
      for (ModelResult model : evaluation.models()) {
        Scores scores = groups.apply(model).get(group.getKey());
        cells.add(
            Cell.score(
                Column.colour(evaluation, model),
                Optional.ofNullable(scores).flatMap(pick),
                evaluation.terms()));
      }
      pick.apply(group.getValue())
          .ifPresent(asked -> rows.add(new ScoreTable.Row(group.getKey(), "", asked, cells)));
    }
    return new ScoreTable(caption, evaluation.terms(), Column.of(evaluation), rows, false);
  }
}
