package org.roadsight.jobs.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Collections.nCopies;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.roadsight.core.AtomicFiles;
import org.roadsight.data.scoring.Evaluation;
import org.roadsight.data.scoring.Gain;
import org.roadsight.data.scoring.ModelResult;
import org.roadsight.data.scoring.Score;
import org.roadsight.data.scoring.Terms;

/**
 * Models side by side, as a paper shows them: on one dataset or on several. A model goes by its
 * name, and has a dash where it was not scored.
 */
public record Comparison(List<Evaluation> evaluations) {
  private static final String NOTHING = "–";

  /** Writes table.md, table.tex and table.csv. */
  public void write(Path folder) {
    write(folder, "table.md", grids().stream().map(Grid::markdown).collect(joining("\n")));
    write(
        folder,
        "table.tex",
        grids().stream()
            .map(Grid::latex)
            .collect(joining("\n", "% Needs \\usepackage{booktabs,adjustbox}\n", "")));
    write(folder, "table.csv", ScoreLines.of(evaluations));
  }

  /** The scores, then the differences between the models, then the details. */
  public List<Grid> grids() {
    List<Grid> grids = new ArrayList<>();
    if (!evaluations.getFirst().isBareText()) {
      grids.add(scores());
      evaluations.stream().filter(it -> !it.pairs().isEmpty()).forEach(it -> grids.add(pairs(it)));
    }
    grids.addAll(details());
    return grids;
  }

  /** A benchmark's scores by category, and the text metrics of open answers. */
  public List<Grid> details() {
    return evaluations.stream().flatMap(it -> new Details(it).grids().stream()).toList();
  }

  /** A row for each model: its score in each task, its average, and its gain. */
  public Grid scores() {
    List<String> headings = new ArrayList<>(List.of("Model"));
    Map<String, List<String>> rows = new LinkedHashMap<>();
    evaluations.stream()
        .flatMap(it -> it.models().stream())
        .forEach(it -> rows.put(it.name(), new ArrayList<>(List.of(it.name()))));
    List<String> notes = new ArrayList<>();
    for (Evaluation evaluation : evaluations) {
      String prefix = evaluations.size() == 1 ? "" : evaluation.dataset() + ": ";
      headings(evaluation).forEach(it -> headings.add(prefix + it));
      evaluation
          .models()
          .forEach(it -> requireNonNull(rows.get(it.name())).addAll(cells(evaluation, it)));
      rows.values().forEach(it -> it.addAll(nCopies(headings.size() - it.size(), NOTHING)));
      notes.add(prefix + explanation(evaluation));
    }
    String datasets = evaluations.stream().map(Evaluation::dataset).collect(joining(", "));
    return new Grid("Scores on " + datasets, headings, List.copyOf(rows.values()), notes);
  }

  private static List<String> headings(Evaluation evaluation) {
    List<String> headings = new ArrayList<>(List.of("Training"));
    headings.addAll(Figures.headings(evaluation.models().getFirst().overall()));
    if (!evaluation.pairs().isEmpty()) {
      headings.addAll(List.of("Gain", "Over", "Real?"));
    }
    return headings;
  }

  private static List<String> cells(Evaluation evaluation, ModelResult model) {
    List<String> cells = new ArrayList<>(List.of(model.exposure().words()));
    Figures.columns(model.overall()).forEach(it -> cells.add(Figures.score(it)));
    evaluation
        .gainOf(model)
        .filter(gain -> gain.difference().average().value().isPresent())
        .ifPresent(
            gain -> {
              Score difference = gain.difference().average();
              cells.add(Figures.difference(difference));
              cells.add(gain.baseline());
              cells.add(
                  difference
                      .interval()
                      .map(it -> it.excludesZero() ? "yes" : "may be chance")
                      .orElse(Words.tooFew(evaluation.terms())));
            });
    return cells;
  }

  private static String explanation(Evaluation evaluation) {
    Terms terms = evaluation.terms();
    return "From %s, with 95%% intervals clustered by %s; a score without one has %s. The average is %s. %s"
        .formatted(
            terms.range(),
            terms.cluster(),
            Words.tooFew(terms),
            terms.average(),
            terms.statement());
  }

  private static Grid pairs(Evaluation evaluation) {
    List<String> headings = new ArrayList<>(List.of("Model", "Over"));
    headings.addAll(Figures.headings(evaluation.models().getFirst().overall()));
    List<List<String>> rows = new ArrayList<>();
    for (Gain gain : evaluation.pairs()) {
      List<String> row = new ArrayList<>(List.of(gain.model(), gain.baseline()));
      for (Score it : Figures.columns(gain.difference())) {
        boolean real = it.interval().filter(Score.Interval::excludesZero).isPresent();
        row.add(Figures.difference(it) + (real ? " †" : ""));
      }
      rows.add(row);
    }
    return new Grid(
        "Paired differences on %s (%s)".formatted(evaluation.dataset(), evaluation.terms().label()),
        headings,
        rows,
        List.of("† The interval excludes 0. Each is at 95% by itself: of twenty, one may err."));
  }

  private static void write(Path folder, String name, String text) {
    AtomicFiles.write(folder.resolve(name), text.getBytes(UTF_8));
  }
}
