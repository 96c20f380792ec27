package org.roadsight.jobs.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.roadsight.data.scoring.Evaluation;
import org.roadsight.data.scoring.ModelResult;
import org.roadsight.data.scoring.Score;
import org.roadsight.data.scoring.Scores;
import org.roadsight.data.scoring.Selection;

/** The scores of each category, camera or source: on average, and then task by task. */
record Breakdown(String noun, ScoreTable average, List<ScoreTable> slices) {
  /** Those that the evaluation has groups for. */
  static List<Breakdown> of(Evaluation evaluation) {
    return Stream.of(
            of(evaluation, "category", ModelResult::categories, Selection::ofCategory),
            of(evaluation, "camera", ModelResult::cameras, Selection::ofCamera),
            of(evaluation, "source", ModelResult::sources, Selection::ofSource))
        .filter(it -> !it.average().rows().isEmpty())
        .toList();
  }

  private static Breakdown of(
      Evaluation evaluation,
      String noun,
      Function<ModelResult, Map<String, Scores>> groups,
      BiFunction<Selection, String, Selection> narrow) {
    return new Breakdown(
        noun,
        table(
            evaluation,
            "Average",
            groups,
            scores -> Optional.of(scores.average()),
            group -> narrow.apply(Selection.ALL, group)),
        Slice.in(evaluation.models().getFirst().overall()).stream()
            .map(
                slice ->
                    table(
                        evaluation,
                        slice.name(),
                        groups,
                        slice::of,
                        group -> narrow.apply(slice.selection(), group)))
            .toList());
  }

  private static ScoreTable table(
      Evaluation evaluation,
      String caption,
      Function<ModelResult, Map<String, Scores>> groups,
      Function<Scores, Optional<Score>> pick,
      Function<String, Selection> selection) {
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
          .ifPresent(
              asked ->
                  rows.add(
                      new ScoreTable.Row(
                          group.getKey(), "", asked, selection.apply(group.getKey()), cells)));
    }
    return new ScoreTable(caption, evaluation.terms().label(), Column.of(evaluation), rows, false);
  }
}
