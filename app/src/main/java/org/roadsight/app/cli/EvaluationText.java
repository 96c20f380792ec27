package org.roadsight.app.cli;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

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
import org.roadsight.jobs.report.Conclusion;
import org.roadsight.jobs.report.Grid;
import org.roadsight.jobs.report.Notation;

/**
 * An evaluation as {@code eval}, {@code score}, {@code run} and {@code demo} print it: what a
 * reader must know first, then a column for each model, and last the verdict.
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
    List<String> parts = new ArrayList<>(List.of(lines(assessment.notices())));
    assessment
        .agreement()
        .ifPresent(it -> parts.addAll(of(it, "Agreement with unreviewed labels, not scores,")));
    assessment.scores().ifPresent(it -> parts.addAll(of(it, "Scores")));
    parts.add(
        lines(assessment.scores().map(Conclusion::of).orElse(List.of())) + "Report: " + report);
    parts.removeIf(String::isEmpty);
    return String.join("\n", parts);
  }

  private static List<String> of(Evaluation evaluation, String heading) {
    List<String> parts = new ArrayList<>(List.of(lines(evaluation.notes())));
    if (!evaluation.isBareText()) {
      parts.add(lines(legend(evaluation)));
      parts.add(title(evaluation, heading));
      parts.add(scores(evaluation));
      parts.addAll(differences(evaluation));
    }
    for (Grid grid : new Comparison(List.of(evaluation)).details()) {
      parts.add(grid.title() + "\n" + TextTable.of(grid.headings(), grid.rows()));
    }
    return parts;
  }

  private static String lines(List<String> sentences) {
    return sentences.stream().map(it -> it + "\n").collect(joining());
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

  private static String scores(Evaluation evaluation) {
    List<ModelResult> models = evaluation.models();
    TextTable scores =
        table(
            models.stream().map(model -> heading(model, evaluation)),
            Lists.transform(models, ModelResult::overall),
            Notation.SCORE);
    scores.row(
        Stream.concat(Stream.of("training", ""), models.stream().map(it -> it.exposure().words()))
            .toArray());
    Scores any = models.getLast().overall();
    boolean tooFew =
        rows(any).stream()
            .map(row -> row.score().apply(any))
            .anyMatch(it -> it.value().isPresent() && it.interval().isEmpty());
    return scores
        + (tooFew
            ? "%s too few %ss for an interval, which takes %d\n"
                .formatted(TOO_FEW, evaluation.terms().cluster(), Score.FEWEST_CLUSTERS)
            : "");
  }

  /** Leaves out a tuned model's gains over its baselines, of which the verdict speaks. */
  private static List<String> differences(Evaluation evaluation) {
    List<Gain> pairs =
        evaluation.pairs().stream().filter(it -> !evaluation.gains().contains(it)).toList();
    return Lists.transform(
        Lists.partition(pairs, PAIRS_IN_A_ROW),
        some ->
            table(
                    some.stream().map(it -> it.model() + " over " + it.baseline()),
                    Lists.transform(some, Gain::difference),
                    Notation.DIFFERENCE)
                + "A difference is real if its interval does not hold 0.\n");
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
    lines.add(terms.statement());
    return lines;
  }

  /** Names are long, so a role stands in where it is enough. */
  private static String heading(ModelResult model, Evaluation evaluation) {
    boolean alone =
        evaluation.models().stream().filter(it -> it.role() == model.role()).count() == 1;
    return alone && model.role() != Role.OTHER ? model.role().key() : model.name();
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
