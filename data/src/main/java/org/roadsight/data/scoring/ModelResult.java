package org.roadsight.data.scoring;

import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import org.roadsight.data.overlap.TextMetric;
import org.roadsight.data.samples.Task;

/**
 * How one model did: over all questions, and by category (MITS table 5), camera and source.
 *
 * @param cameras empty for a benchmark that names none
 * @param sources empty for a benchmark
 * @param text the text metrics of each task that has open questions
 * @param answers one for each of {@link Evaluation#questions}, in that order
 * @param answersWithoutNone the same, as the tables without "none" count them: blind has others
 */
public record ModelResult(
    String name,
    Role role,
    Exposure exposure,
    Scores overall,
    SortedMap<String, Scores> categories,
    SortedMap<String, Scores> cameras,
    SortedMap<String, Scores> sources,
    Map<Task, Map<TextMetric, Score>> text,
    List<GradedAnswer> answers,
    List<GradedAnswer> answersWithoutNone) {
  public GradedAnswer answer(int question, boolean withoutNone) {
    return (withoutNone ? answersWithoutNone : answers).get(question);
  }

  /** The reason for each answer that has no mark. */
  public List<String> whyUnscored() {
    return answers.stream()
        .map(GradedAnswer::grade)
        .filter(Grade.Unscored.class::isInstance)
        .map(grade -> ((Grade.Unscored) grade).reason())
        .toList();
  }

  /** On how many answers the robust rules and the authors' differ. */
  public long differences() {
    return answers.stream().filter(GradedAnswer::rulesDiffer).count();
  }
}
