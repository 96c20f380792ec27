package org.roadsight.jobs.report;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.roadsight.data.samples.Task;
import org.roadsight.data.scoring.Assessment;
import org.roadsight.data.scoring.Evaluation;
import org.roadsight.data.workspace.MarkFile;

/**
 * One of a report's two sets of tables, with the answers behind them, as kept in the report's
 * folder for browsing. The tables are the report's own, already written out.
 */
public final class Results {
  private static final String SUMMARY = "summary";

  /** Scores and agreement with unreviewed labels are never mixed. */
  public enum Kind {
    SCORES,
    AGREEMENT;

    public String key() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /**
   * What the first page shows.
   *
   * @param notices sentences that belong above every figure
   * @param limits what the scores leave out
   * @param tables the scores by task, then the differences between models
   * @param groups what there are further tables by, such as "camera"
   * @param slices the caption of each further table of a group
   */
  public record Summary(
      String dataset,
      String extent,
      List<String> notices,
      List<String> limits,
      String statement,
      List<Verdict> verdicts,
      List<Column> models,
      List<Task> tasks,
      List<ScoreTable> tables,
      List<String> groups,
      List<String> slices) {}

  private final MarkFile file;

  private Results(Path report, Kind kind) {
    this.file = new MarkFile(Report.folderOf(report).resolve(kind.key() + ".db"));
  }

  /** Empty if the report has no tables of this kind. */
  public static Optional<Results> of(Path report, Kind kind) {
    return Optional.of(new Results(report, kind)).filter(it -> it.file.exists());
  }

  /** Replaces what an earlier evaluation kept for this report. */
  public static void write(Path report, Assessment assessment) {
    for (Kind kind : Kind.values()) {
      var results = new Results(report, kind);
      (kind == Kind.SCORES ? assessment.scores() : assessment.agreement())
          .ifPresentOrElse(it -> results.write(it, kind, assessment.notices()), results::delete);
    }
  }

  public Summary summary() {
    return file.part(SUMMARY, Summary.class).orElseThrow();
  }

  /** One of the summary's slices, for each member of one of its groups. */
  public Optional<ScoreTable> breakdown(String group, String slice) {
    return file.part(group + "/" + slice, ScoreTable.class);
  }

  public MarkFile.Found<Answered> answers(MarkFile.Filter filter, long skipped, int most) {
    return file.find(filter, skipped, most, Answered[].class);
  }

  private void write(Evaluation evaluation, Kind kind, List<String> notices) {
    boolean scores = kind == Kind.SCORES;
    Page.Overview overview = Page.Overview.of(evaluation, Words.capitalised(kind.key()));
    List<ScoreTable> tables = new ArrayList<>(List.of(overview.tasks()));
    List<Breakdown> breakdowns = List.of();
    if (scores) {
      tables.addAll(ScoreTable.gains(evaluation));
      tables.addAll(ScoreTable.otherPairs(evaluation));
      breakdowns = Breakdown.of(evaluation);
    }
    Map<String, Record> parts = new HashMap<>();
    Set<String> slices = new LinkedHashSet<>();
    for (Breakdown breakdown : breakdowns) {
      for (ScoreTable table : Iterables.concat(List.of(breakdown.average()), breakdown.slices())) {
        parts.put(breakdown.noun() + "/" + table.caption(), table);
        slices.add(table.caption());
      }
    }
    parts.put(
        SUMMARY,
        new Summary(
            evaluation.dataset(),
            overview.extent(),
            notices,
            overview.limits(),
            "Intervals are at 95%%, clustered by %s. The average is %s. %s"
                .formatted(
                    evaluation.terms().cluster(),
                    evaluation.terms().average(),
                    evaluation.terms().statement()),
            scores ? Verdict.of(evaluation) : List.of(),
            overview.legend(),
            List.copyOf(evaluation.models().getFirst().overall().tasks().keySet()),
            tables,
            Lists.transform(breakdowns, Breakdown::noun),
            List.copyOf(slices)));
    file.write(
        evaluation,
        parts,
        (question, withoutNone) -> Answered.of(evaluation, question, withoutNone));
  }

  private void delete() {
    try {
      Files.deleteIfExists(file.file());
    } catch (IOException e) {
      throw new UncheckedIOException("Could not remove " + file.file() + ": " + e.getMessage(), e);
    }
  }
}
