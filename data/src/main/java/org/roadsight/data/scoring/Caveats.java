package org.roadsight.data.scoring;

import com.google.common.collect.ImmutableMultiset;
import com.google.common.collect.Multisets;
import com.google.errorprone.annotations.FormatMethod;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.roadsight.data.judging.LingoJudge;
import org.roadsight.data.samples.Benchmark;
import org.roadsight.data.samples.Task;

/** What a reader of some scores must be told about the answers behind them. */
final class Caveats {
  private final List<String> sentences = new ArrayList<>();

  private Caveats() {}

  static List<String> of(List<ModelResult> results, Terms terms) {
    var caveats = new Caveats();
    caveats.tasks(results.getFirst(), terms);
    results.stream().filter(it -> it.role() != Role.BLIND).forEach(it -> caveats.model(it, terms));
    return caveats.sentences;
  }

  private void tasks(ModelResult any, Terms terms) {
    if (!any.overall().tasks().containsKey(Task.CAPTION)
        && any.whyUnscored().contains(Marker.NOT_JUDGED.reason())) {
      say(
          "Open answers are not judged, and have only text metrics. To score them, give --judge %s.",
          terms.is(Benchmark.LINGOQA) ? LingoJudge.ORIGINAL : "MODEL");
    }
    Score risk = any.overall().tasks().get(Task.RISK);
    if (terms.judge().isEmpty() && risk != null && risk.n() > 0) {
      say(
          "Risk is marked by the cameras, factors, objects and directions that an answer names. With --judge it is GPT-Score.");
    }
    if (any.role() == Role.BLIND && !any.overall().withoutNone().isEmpty()) {
      say("Without \"none\", blind gives its best answer to just those questions: a high bar.");
    }
  }

  private void model(ModelResult result, Terms terms) {
    List<String> reasons = new ArrayList<>(result.whyUnscored());
    reasons.removeIf(Marker.NOT_JUDGED.reason()::equals);
    if (!reasons.isEmpty()) {
      say(
          "%s is unscored on %d of the questions, so its means are over fewer than the others'. The commonest reason: %s.",
          result.name(),
          reasons.size(),
          Multisets.copyHighestCountFirst(ImmutableMultiset.copyOf(reasons)).iterator().next());
    }
    long cuts = result.answers().stream().filter(it -> it.cutOff() && !it.text().isEmpty()).count();
    if (cuts > 0) {
      say(
          "%s reached the token limit in %d of its answers, which were read as far as they go.",
          result.name(), cuts);
    }
    long differences = result.differences();
    if (differences > 0) {
      say(
          "The %s rules would mark %d of the answers of %s otherwise. The report lists them.",
          terms.rules() == Rules.ROBUST ? "authors'" : "robust", differences, result.name());
    }
    if (terms.judge().filter(result.name()::equals).isPresent()) {
      say("%s judged its own answers, and may favour them.", result.name());
    }
  }

  @FormatMethod
  private void say(String format, Object... values) {
    sentences.add(String.format(Locale.ROOT, format, values));
  }
}
