package org.roadsight.app.cli;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;
import org.roadsight.data.samples.Task;
import org.roadsight.data.scoring.Assessment;
import org.roadsight.data.scoring.Evaluation;
import org.roadsight.data.scoring.Gain;
import org.roadsight.data.scoring.ModelResult;
import org.roadsight.data.scoring.Role;
import org.roadsight.data.scoring.Score;
import org.roadsight.data.scoring.Scores;
import org.roadsight.data.scoring.Terms;
import org.roadsight.jobs.eval.EvalJob;
import org.roadsight.jobs.report.Comparison;
import org.roadsight.jobs.report.Grid;
import org.roadsight.jobs.report.Notation;

/**
 * An evaluation as {@code eval}, {@code score}, {@code run} and {@code demo} print it: a column for
 * each model.
 */
final class EvaluationText {
  private static final String TOO_FEW = "*";
  private static final int PAIRS_IN_A_ROW = 3;

  private record Row(String label, Function<Scores, Score> score) {}

  private EvaluationText() {}

  /** Prints the tables or, with {@code --json}, the scores. */
  static void print(Terminal terminal, EvalJob.Result result) {
    terminal.result(
        EvaluationJson.of(result.assessment(), result.report()),
        of(result.assessment(), result.report()));
  }

  static String of(Assessment assessment, Path report) {
    List<String> parts = new ArrayList<>();
    assessment.scores().ifPresent(it -> parts.add(of(it, "Scores")));
    assessment
        .agreement()
        .ifPresent(it -> parts.add(of(it, "Agreement with unreviewed labels, not scores,")));
    parts.addAll(assessment.notices());
    parts.add("Report: " + report);
    return String.join("\n", parts);
  }

  private static String of(Evaluation evaluation, String heading) {
    List<String> lines = new ArrayList<>();
    if (!evaluation.isBareText()) {
      lines.add(title(evaluation, heading));
      lines.addAll(tables(evaluation));
    }
    for (Grid grid : new Comparison(List.of(evaluation)).details()) {
      var table = new TextTable(grid.headings().toArray(String[]::new));
      grid.rows().forEach(row -> table.row(row.toArray()));
      lines.add(grid.title() + "\n" + table);
    }
    if (!evaluation.isBareText()) {
      lines.addAll(legend(evaluation));
    }
    lines.addAll(evaluation.notes());
    return String.join("\n", lines) + "\n";
  }

  private static String title(Evaluation evaluation, String heading) {
    Terms terms = evaluation.terms();
    return String.format(
        Locale.ROOT,
        "%s on %s\"%s\". Frames: %,d. %ss: %,d. From %s, with 95%% intervals.\n",
        heading,
        evaluation.datasetHash().isEmpty() ? "" : "the " + evaluation.side().key() + " side of ",
        evaluation.dataset(),
        evaluation.frames(),
        Character.toUpperCase(terms.cluster().charAt(0)) + terms.cluster().substring(1),
        evaluation.cameras(),
        terms.range());
  }

  private static List<String> tables(Evaluation evaluation) {
    List<ModelResult> models = evaluation.models();
    TextTable scores =
        table(
            models.stream().map(model -> heading(model, evaluation)),
            Lists.transform(models, ModelResult::overall),
            Notation.SCORE);
    scores.row(
        Stream.concat(Stream.of("training", ""), models.stream().map(it -> it.exposure().words()))
            .toArray());
    List<Gain> gains = evaluation.gains();
    List<Gain> others = evaluation.pairs().stream().filter(it -> !gains.contains(it)).toList();
    List<String> tables = new ArrayList<>(List.of(scores.toString()));
    if (!gains.isEmpty()) {
      tables.add(differences(gains, gain -> heading(gain, evaluation)));
    }
    Lists.partition(others, PAIRS_IN_A_ROW)
        .forEach(
            some -> tables.add(differences(some, it -> it.model() + " over " + it.baseline())));
    return tables;
  }

  private static String differences(List<Gain> gains, Function<Gain, String> heading) {
    return table(
            gains.stream().map(heading),
            Lists.transform(gains, Gain::difference),
            Notation.DIFFERENCE)
        .toString();
  }

  private static List<String> legend(Evaluation evaluation) {
    List<String> lines = new ArrayList<>();
    for (ModelResult model : evaluation.models()) {
      if (!heading(model, evaluation).equals(model.name())) {
        lines.add(heading(model, evaluation) + ": " + model.name());
      }
    }
    Terms terms = evaluation.terms();
    lines.add(
        evaluation
                .model(Role.BLIND)
                .map(_ -> "blind: the best answers without a picture. ")
                .orElse("")
            + "average: "
            + terms.average()
            + ".");
    if (!evaluation.pairs().isEmpty()) {
      lines.add("A difference is real if its interval does not hold 0.");
    }
    Scores any = evaluation.models().getLast().overall();
    if (rows(any).stream()
        .map(row -> row.score().apply(any))
        .anyMatch(it -> it.value().isPresent() && it.interval().isEmpty())) {
      lines.add(
          "%s too few %ss for an interval, which takes %d"
              .formatted(TOO_FEW, terms.cluster(), Score.FEWEST_CLUSTERS));
    }
    lines.add(terms.statement());
    return lines;
  }

  /** Names are long, so a role stands in where it is enough. */
  private static String heading(ModelResult model, Evaluation evaluation) {
    boolean alone =
        evaluation.models().stream().filter(it -> it.role() == model.role()).count() == 1;
    return alone && model.role() != Role.OTHER ? model.role().key() : model.name();
  }

  private static String heading(Gain gain, Evaluation evaluation) {
    boolean alone = evaluation.gains().stream().map(Gain::model).distinct().count() == 1;
    return (alone ? "gain" : gain.model()) + " over " + gain.baselineRole().key();
  }

  private static TextTable table(Stream<String> headings, List<Scores> columns, Notation notation) {
    var table =
        new TextTable(Stream.concat(Stream.of("", "questions"), headings).toArray(String[]::new));
    for (Row row : rows(columns.getFirst())) {
      Score first = row.score().apply(columns.getFirst());
      List<Object> cells = new ArrayList<>(List.of(row.label(), first.n() + first.unscored()));
      columns.forEach(column -> cells.add(cell(row.score().apply(column), notation)));
      table.row(cells.toArray());
    }
    return table;
  }

  private static List<Row> rows(Scores example) {
    List<Row> rows = new ArrayList<>();
    for (Task task : example.tasks().keySet()) {
      rows.add(new Row(task.key(), scores -> requireNonNull(scores.tasks().get(task))));
      if (example.withoutNone().containsKey(task)) {
        String label =
            task == Task.LOCALIZATION ? "  boxes, without \"none\"" : "  without \"none\"";
        rows.add(new Row(label, scores -> requireNonNull(scores.withoutNone().get(task))));
      }
    }
    rows.add(new Row("average", Scores::average));
    return rows;
  }

  /** With a hyphen for the minus, since a terminal's output is pasted into other tools. */
  private static String cell(Score score, Notation notation) {
    return notation.line(score, TOO_FEW).replace('−', '-');
  }
}
