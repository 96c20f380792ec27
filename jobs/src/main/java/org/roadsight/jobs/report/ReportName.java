package org.roadsight.jobs.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.util.HashSet;
import java.util.Set;
import org.roadsight.core.files.Sha256;
import org.roadsight.data.scoring.Evaluation;
import org.roadsight.data.scoring.ModelResult;
import org.roadsight.data.scoring.Rules;
import org.roadsight.data.scoring.Scoreboard;
import org.roadsight.data.scoring.Terms;

/** Names a report after what was asked of whom, so that only the same evaluation replaces it. */
public final class ReportName {
  /** File systems allow 255 bytes for the whole name. */
  private static final int MOST_BYTES_OF_MODELS = 100;

  private static final int MOST_BYTES_OF_JUDGE = 40;

  private ReportName() {}

  /**
   * The name of its file.
   *
   * @param part says which of the dataset's frames were answered, unless its whole test side was
   */
  public static String of(Evaluation evaluation, String part) {
    Terms terms = evaluation.terms();
    return "%s-%s%s%s%s.html"
        .formatted(
            evaluation.dataset(),
            models(evaluation),
            part,
            terms.rules() == Rules.ROBUST ? "" : "-" + terms.rules().key(),
            terms
                .judge()
                .map(it -> "-judged-by-" + fitted(plain(it), MOST_BYTES_OF_JUDGE))
                .orElse(""));
  }

  /** A folder's name that tells this model from all others. */
  public static String ofFolder(String model) {
    return fitted(
        model.replaceAll("(?U)^\\W+", "").replaceAll("(?U)[^\\w.+-]", "_"), MOST_BYTES_OF_MODELS);
  }

  /** Without those that always come with another: blind, bases and detectors. */
  private static String models(Evaluation evaluation) {
    Set<String> implied = new HashSet<>(Set.of(Scoreboard.BLIND));
    evaluation.gains().forEach(gain -> implied.add(gain.baseline()));
    evaluation.detectorLeads().forEach(lead -> implied.add(lead.model()));
    String names =
        evaluation.models().stream()
            .map(ModelResult::name)
            .filter(name -> !implied.contains(name))
            .map(ReportName::plain)
            .collect(joining("-vs-"));
    return fitted(names, MOST_BYTES_OF_MODELS);
  }

  private static String plain(String name) {
    return name.replaceAll("(?U).*/|[^\\w.+-]", "");
  }

  private static String fitted(String names, int mostBytes) {
    return names.getBytes(UTF_8).length <= mostBytes
        ? names
        : "models-" + Sha256.ofValue(names).substring(0, 12);
  }
}
