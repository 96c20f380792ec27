package org.roadsight.app.cli;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.google.common.collect.Maps;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import org.roadsight.data.overlap.TextMetric;
import org.roadsight.data.samples.Task;
import org.roadsight.data.scene.Side;
import org.roadsight.data.scoring.Assessment;
import org.roadsight.data.scoring.Evaluation;
import org.roadsight.data.scoring.Exposure;
import org.roadsight.data.scoring.Gain;
import org.roadsight.data.scoring.ModelResult;
import org.roadsight.data.scoring.Role;
import org.roadsight.data.scoring.Rules;
import org.roadsight.data.scoring.Score;
import org.roadsight.data.scoring.Scores;
import org.roadsight.data.scoring.Tokens;

/** An assessment as {@code --json} prints it. What is unscored or has no interval is null. */
record EvaluationJson(
    Path report,
    String dataset,
    String hash,
    Side split,
    Rules rules,
    Optional<String> judge,
    boolean comparable,
    List<String> substitutes,
    List<String> notices,
    @JsonUnwrapped Table scores,
    Optional<Table> agreement) {

  record Table(
      int frames,
      int allFrames,
      int cameras,
      List<Model> models,
      List<Comparison> gains,
      List<Comparison> pairs,
      List<String> notes) {
    static final Table EMPTY = new Table(0, 0, 0, List.of(), List.of(), List.of(), List.of());

    Table(Evaluation evaluation) {
      this(
          evaluation.frames(),
          evaluation.allFrames(),
          evaluation.cameras(),
          evaluation.models().stream().map(it -> new Model(it, evaluation)).toList(),
          evaluation.gains().stream().map(Comparison::new).toList(),
          evaluation.pairs().stream().map(Comparison::new).toList(),
          evaluation.notes());
    }
  }

  record Model(
      String name,
      Role role,
      @JsonUnwrapped Row scores,
      Exposure training,
      Map<String, Row> categories,
      Map<String, Map<String, Cell>> text,
      long rulesDiffer,
      Optional<Tokens> tokens) {
    Model(ModelResult model, Evaluation evaluation) {
      this(
          model.name(),
          model.role(),
          evaluation.isBareText()
              ? new Row(textMetrics(model).values().iterator().next())
              : new Row(model.overall()),
          model.exposure(),
          Maps.transformValues(model.categories(), Row::new),
          textMetrics(model),
          model.differences(),
          Optional.ofNullable(evaluation.tokens().get(model.name())));
    }
  }

  record Comparison(String model, String baseline, @JsonUnwrapped Row difference) {
    Comparison(Gain gain) {
      this(gain.model(), gain.baseline(), new Row(gain.difference()));
    }
  }

  record Row(
      OptionalDouble average,
      Optional<Double> low,
      Optional<Double> high,
      Map<String, Cell> tasks,
      Map<String, Cell> withoutNone) {
    Row(Scores scores) {
      var average = new Cell(scores.average());
      this(
          average.score,
          average.low,
          average.high,
          cells(scores.tasks(), Task::key),
          cells(scores.withoutNone(), Task::key));
    }

    /** The tasks of bare texts are their metrics, which have no average. */
    Row(Map<String, Cell> metrics) {
      this(OptionalDouble.empty(), Optional.empty(), Optional.empty(), metrics, Map.of());
    }
  }

  record Cell(
      OptionalDouble score, Optional<Double> low, Optional<Double> high, int n, int unscored) {
    Cell(Score score) {
      this(
          score.value(),
          score.interval().map(Score.Interval::low),
          score.interval().map(Score.Interval::high),
          score.n(),
          score.unscored());
    }
  }

  static EvaluationJson of(Assessment assessment, Path report) {
    Evaluation first = assessment.first();
    return new EvaluationJson(
        report,
        first.dataset(),
        first.datasetHash(),
        first.side(),
        first.terms().rules(),
        first.terms().judge(),
        first.terms().substitutes().isEmpty(),
        first.terms().substitutes(),
        assessment.notices(),
        assessment.scores().map(Table::new).orElse(Table.EMPTY),
        assessment.agreement().map(Table::new));
  }

  private static Map<String, Map<String, Cell>> textMetrics(ModelResult model) {
    Map<String, Map<String, Cell>> text = new LinkedHashMap<>();
    model.text().forEach((task, scores) -> text.put(task.key(), cells(scores, TextMetric::key)));
    return text;
  }

  private static <K> Map<String, Cell> cells(Map<K, Score> scores, Function<K, String> name) {
    Map<String, Cell> cells = new LinkedHashMap<>();
    scores.forEach((key, score) -> cells.put(name.apply(key), new Cell(score)));
    return cells;
  }
}
