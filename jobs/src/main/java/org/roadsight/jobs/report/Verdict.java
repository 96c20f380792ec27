package org.roadsight.jobs.report;

import static java.util.Comparator.naturalOrder;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.roadsight.data.scoring.Evaluation;
import org.roadsight.data.scoring.Gain;
import org.roadsight.data.scoring.ModelResult;
import org.roadsight.data.scoring.Role;
import org.roadsight.data.scoring.Score;
import org.roadsight.data.scoring.Terms;

/** What the numbers say about one model, in plain words. The tone is a CSS class. */
public record Verdict(
    String headline, String tone, List<String> comparisons, List<String> weaknesses) {
  /** One for each tuned model or, if there is none, for each that sees. */
  static List<Verdict> of(Evaluation evaluation) {
    return evaluation.models().stream()
        .filter(model -> model.role() != Role.BLIND)
        .filter(model -> model.role() != Role.OTHER || evaluation.gains().isEmpty())
        .filter(model -> evaluation.gains().stream().noneMatch(gain -> isBaseline(gain, model)))
        .map(model -> of(evaluation, model))
        .toList();
  }

  private static boolean isBaseline(Gain gain, ModelResult model) {
    return gain.baseline().equals(model.name()) && gain.baselineRole() == model.role();
  }

  private static Verdict of(Evaluation evaluation, ModelResult model) {
    List<Gain> gains =
        evaluation.gains().stream().filter(g -> g.model().equals(model.name())).toList();
    List<String> weaknesses = new Weaknesses(evaluation, model, gains).sentences();
    if (model.overall().average().value().isEmpty()) {
      return new Verdict(
          model.name() + " has no average, since a whole task could not be scored.",
          "bad",
          List.of(),
          weaknesses);
    }
    double average = model.overall().average().value().getAsDouble();
    if (gains.isEmpty()) {
      String blind =
          evaluation.model(Role.BLIND).stream()
              .flatMapToDouble(baseline -> baseline.overall().average().value().stream())
              .mapToObj(value -> ", against " + Words.score(value) + " for blind guessing")
              .collect(joining());
      String headline = "%s averages %s%s.".formatted(model.name(), Words.score(average), blind);
      List<String> comparisons =
          evaluation.gainOf(model).map(it -> comparison(average, it, evaluation.terms())).stream()
              .toList();
      return new Verdict(headline, "unsure", comparisons, weaknesses);
    }
    Lead least = gains.stream().map(Verdict::lead).min(naturalOrder()).orElseThrow();
    String all = gains.stream().map(Verdict::baseline).collect(joining(" and "));
    String headline =
        switch (least) {
          case CLEAR -> "beats " + all;
          case UNPROVEN -> "scores above " + all + ", but that may be chance";
          case NONE ->
              "does not beat "
                  + gains.stream()
                      .filter(gain -> lead(gain) == Lead.NONE)
                      .map(Verdict::baseline)
                      .collect(joining(" or "));
        };
    boolean grounded = evaluation.detectorLeadOver(model).isPresent();
    List<String> comparisons = new ArrayList<>();
    gains.forEach(gain -> comparisons.add(comparison(average, gain, evaluation.terms())));
    if (grounded) {
      comparisons.add(
          "It is given the detector's findings and the untuned model is not, so this is not the gain of tuning alone.");
    }
    return new Verdict(
        "On average, %s%s %s."
            .formatted(model.name(), grounded ? " with its detector" : "", headline),
        least.tone(),
        comparisons,
        weaknesses);
  }

  private static Lead lead(Gain gain) {
    return Lead.of(gain.difference().average());
  }

  private static String baseline(Gain gain) {
    return switch (gain.baselineRole()) {
      case BLIND -> "blind guessing";
      case UNTUNED -> "the untuned model";
      case TUNED, OTHER -> gain.baseline();
    };
  }

  private static String comparison(double average, Gain gain, Terms terms) {
    Score difference = gain.difference().average();
    if (difference.value().isEmpty()) {
      return "No question was scored for both it and " + baseline(gain) + ".";
    }
    double gained = difference.value().getAsDouble();
    double before = average - gained;
    String relative =
        before < 0.005
            ? ""
            : String.format(Locale.ROOT, " (%+.0f%%)", 100 * gained / before).replace('-', '−');
    String certainty =
        difference
            .interval()
            .map(
                i ->
                    "The 95%% interval, %s to %s, %s."
                        .formatted(
                            Words.signed(i.low()),
                            Words.signed(i.high()),
                            i.excludesZero()
                                ? "excludes zero"
                                : "includes zero, so this may be chance"))
            .orElse("There are %s to tell whether this is chance.".formatted(Words.tooFew(terms)));
    return "%s against %s for %s: %s%s. %s"
        .formatted(
            Words.score(average),
            Words.score(Math.abs(before)),
            baseline(gain),
            Words.signed(gained),
            relative,
            certainty);
  }
}
