package org.roadsight.jobs.report;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.roadsight.data.overlap.TextMetric;
import org.roadsight.data.samples.Benchmark;
import org.roadsight.data.samples.Sample;
import org.roadsight.data.samples.Task;
import org.roadsight.data.scoring.Evaluation;
import org.roadsight.data.scoring.Exposure;
import org.roadsight.data.scoring.ModelResult;
import org.roadsight.data.scoring.Score;
import org.roadsight.data.scoring.Scores;

/** The tables that stand beside an evaluation's scores. */
record Details(Evaluation evaluation) {
  List<Grid> grids() {
    ModelResult any = evaluation.models().getFirst();
    List<Grid> grids = new ArrayList<>();
    if (evaluation.terms().benchmark().isPresent() && any.categories().size() > 1) {
      categories(any).ifPresent(grids::add);
    }
    any.text().keySet().forEach(task -> grids.add(text(task)));
    return grids;
  }

  /** MITS's table 5, CODA-LM's classes of region, and LTD's two classes. */
  private Optional<Grid> categories(ModelResult any) {
    List<String> names =
        any.categories().keySet().stream()
            .filter(it -> evaluation.terms().is(Benchmark.MITS) || !it.equals(Sample.SCENE))
            .toList();
    List<List<String>> rows = new ArrayList<>();
    for (ModelResult model : evaluation.models()) {
      for (Task task : model.overall().tasks().keySet()) {
        row(model, Words.task(task), names, scores -> scores.tasks().get(task))
            .ifPresent(rows::add);
      }
      if (evaluation.terms().is(Benchmark.MITS) && model.overall().average().value().isPresent()) {
        row(model, "Average", names, Scores::average).ifPresent(rows::add);
      }
    }
    List<String> headings = Stream.concat(Stream.of("Model", "Task"), names.stream()).toList();
    return Optional.of(new Grid(titled("By category"), headings, rows, List.of()))
        .filter(_ -> !rows.isEmpty() && names.size() > 1);
  }

  /** Empty if it would hold no score. */
  private static Optional<List<String>> row(
      ModelResult model, String label, List<String> names, Function<Scores, @Nullable Score> pick) {
    List<String> row = new ArrayList<>(List.of(named(model), label));
    boolean scored = false;
    for (String name : names) {
      Score score = pick.apply(model.categories().get(name));
      row.add(score == null ? "–" : Figures.withoutInterval(score));
      scored |= score != null && score.value().isPresent();
    }
    return scored ? Optional.of(row) : Optional.empty();
  }

  private Grid text(Task task) {
    List<List<String>> rows = new ArrayList<>();
    for (TextMetric metric : TextMetric.values()) {
      List<String> row = new ArrayList<>(List.of(metric.title(evaluation.terms().meteor())));
      for (ModelResult model : evaluation.models()) {
        row.add(Figures.score(requireNonNull(requireNonNull(model.text().get(task)).get(metric))));
      }
      rows.add(row);
    }
    return new Grid(
        evaluation.isBareText()
            ? "Text metrics"
            : titled(
                "Text metrics of "
                    + Words.inSentence(task)
                    + (evaluation.terms().judge().isEmpty() ? ", not judged" : "")),
        Stream.concat(Stream.of("Metric"), evaluation.models().stream().map(Details::named))
            .toList(),
        rows,
        List.of());
  }

  private static String named(ModelResult model) {
    return model.name()
        + (model.exposure() == Exposure.UNKNOWN ? "" : " (" + model.exposure().words() + ")");
  }

  private String titled(String what) {
    return "%s, on %s (%s)".formatted(what, evaluation.dataset(), evaluation.terms().label());
  }
}
