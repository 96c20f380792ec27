package org.roadsight.jobs.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.roadsight.jobs.report.ScriptedExam.RAMBLING;
import static org.roadsight.jobs.report.ScriptedExam.RIGHT;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.roadsight.data.samples.Reference;
import org.roadsight.data.samples.Task;
import org.roadsight.data.scoring.Assessment;
import org.roadsight.data.scoring.Evaluation;
import org.roadsight.data.scoring.Outcome;
import org.roadsight.data.scoring.Selection;
import org.roadsight.data.workspace.MarkFile;

class ResultsTest {
  private static final int BLIND = 0;
  private static final int BASE = 1;
  private static final int TUNED = 2;

  @TempDir Path folder;

  private Path report() {
    return folder.resolve("odd name?#%.html");
  }

  private Results kept(Evaluation evaluation) {
    Results.write(report(), new Assessment(Optional.of(evaluation), Optional.empty(), List.of()));
    return Results.of(report(), Results.Kind.SCORES).orElseThrow();
  }

  private static List<Answered> all(
      Results results, Selection selection, Outcome outcome, int model) {
    return results.answers(new MarkFile.Filter(selection, outcome, model, BASE), 0, 1000).page();
  }

  @Test
  void everyScoreOfATaskIsTheMeanOfTheMarksBehindIt() {
    var random = new Random(3);
    Results results =
        kept(
            new ScriptedExam(6, "c")
                .tuned("run", RAMBLING, it -> (random.nextBoolean() ? RIGHT : RAMBLING).apply(it)));
    List<ScoreTable> tables = new ArrayList<>(List.of(results.summary().tables().getFirst()));
    results
        .summary()
        .groups()
        .forEach(
            group ->
                results
                    .summary()
                    .slices()
                    .forEach(slice -> tables.add(results.breakdown(group, slice).orElseThrow())));
    List<ScoreTable.Row> rows =
        tables.stream()
            .flatMap(it -> it.rows().stream())
            .filter(it -> it.selection().task() != null)
            .toList();

    assertThat(rows).hasSize(5 * (1 + 1 + 6 + 1));
    for (ScoreTable.Row row : rows) {
      List<Answered> behind = all(results, row.selection(), Outcome.ANY, TUNED);
      for (int model : List.of(BLIND, BASE, TUNED)) {
        double mean =
            behind.stream()
                .mapToDouble(it -> it.replies().get(model).mark())
                .average()
                .orElseThrow();
        assertThat(row.cells().get(model).value())
            .as("%s", row.selection())
            .isEqualTo(Words.score(mean));
      }
    }
  }

  @Test
  void unscoredAnswerIsNeitherWrongNorRight() {
    Results results =
        kept(
            new ScriptedExam(5, "c")
                .add("c0", 1, Task.REASONING, new Reference.Text("Why not."))
                .tuned("run", RAMBLING, RIGHT));

    assertThat(all(results, Selection.ALL, Outcome.RIGHT, TUNED)).hasSize(60);
    assertThat(all(results, Selection.ALL, Outcome.WRONG, TUNED)).isEmpty();
    assertThat(all(results, Selection.ALL, Outcome.UNSCORED, TUNED))
        .singleElement()
        .matches(it -> it.task() == Task.REASONING);
    assertThat(all(results, Selection.ALL, Outcome.WRONG, BLIND)).hasSize(15);
    assertThat(
            all(
                results,
                new Selection(Task.COUNTING, false, null, "c1", null),
                Outcome.BETTER,
                TUNED))
        .hasSize(4);
    assertThat(all(results, Selection.ALL, Outcome.WORSE, TUNED)).isEmpty();
    assertThat(results.answers(new MarkFile.Filter(Selection.ALL, Outcome.ANY, TUNED, BASE), 30, 5))
        .isEqualTo(
            new MarkFile.Found<>(
                61, all(results, Selection.ALL, Outcome.ANY, TUNED).subList(30, 35)));
  }

  @Test
  void laterEvaluationLeavesNothingOfAnEarlierOne() {
    Evaluation evaluation = new ScriptedExam(2, "c").untuned(_ -> "Half a character: \ud83d");
    kept(evaluation);
    Results.write(report(), new Assessment(Optional.empty(), Optional.of(evaluation), List.of()));

    assertThat(Results.of(report(), Results.Kind.SCORES)).isEmpty();
    assertThat(Results.of(report(), Results.Kind.AGREEMENT).orElseThrow().summary().verdicts())
        .isEmpty();
  }
}
