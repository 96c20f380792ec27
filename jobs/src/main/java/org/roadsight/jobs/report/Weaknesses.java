package org.roadsight.jobs.report;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import org.roadsight.data.samples.Reference;
import org.roadsight.data.samples.Task;
import org.roadsight.data.scoring.Evaluation;
import org.roadsight.data.scoring.Gain;
import org.roadsight.data.scoring.Grade;
import org.roadsight.data.scoring.ModelResult;
import org.roadsight.data.scoring.Role;
import org.roadsight.data.scoring.Scores;

/** Finds what a model's average would hide. */
final class Weaknesses {
  private static final double UNUSABLE = 0.25;
  private static final double WEAK = 0.5;

  private final Evaluation evaluation;
  private final ModelResult model;
  private final List<Gain> gains;
  private final List<Slice> slices;
  private final List<String> sentences = new ArrayList<>();

  Weaknesses(Evaluation evaluation, ModelResult model, List<Gain> gains) {
    this.evaluation = evaluation;
    this.model = model;
    this.gains = gains;
    this.slices = Slice.in(model.overall());
  }

  /** The gravest first. */
  List<String> sentences() {
    slices.forEach(this::lowScore);
    oneSided(true, "yes", "it misses most of what is there");
    oneSided(false, "no", "it reports what is not there");
    evaluation.model(Role.BLIND).ifPresent(this::noBetterThan);
    evaluation.detectorLeadOver(model).ifPresent(this::behindItsDetector);
    gains.forEach(this::gainsByTask);
    answersLeftOut();
    return List.copyOf(sentences);
  }

  private void lowScore(Slice slice) {
    double value = slice.value(model.overall());
    boolean harderPartFollows =
        !slice.withoutNone() && slices.contains(new Slice(slice.task(), true));
    double share = value / evaluation.terms().highest();
    if (share < WEAK && !harderPartFollows) {
      String verb = slice.verb();
      String where =
          slice.withoutNone() ? "When there is something to " + verb : "In " + slice.phrase();
      String use = slice.withoutNone() ? "to " + verb : "for such questions";
      String advice = share < UNUSABLE ? "do not use this model " + use : "check its answers";
      sentences.add("%s it scores %s: %s.".formatted(where, Words.score(value), advice));
    }
  }

  /** A model that nearly always says "no" scores well wherever events are rare. */
  private void oneSided(boolean yes, String word, String meaning) {
    var grades = new DoubleSummaryStatistics();
    for (int i = 0; i < model.answers().size(); i++) {
      var sample = evaluation.questions().get(i).sample();
      if (sample.task() == Task.RECOGNITION
          && sample.reference().equals(new Reference.YesNo(yes))
          && model.answers().get(i).grade() instanceof Grade.Scored(double value)) {
        grades.accept(value);
      }
    }
    if (grades.getCount() > 0 && grades.getAverage() < WEAK) {
      sentences.add(
          "Asked whether something is there, it gets %s of the %s right whose answer is “%s”: %s."
              .formatted(
                  Words.number(Math.round(grades.getSum())),
                  Words.count(grades.getCount(), "question"),
                  word,
                  meaning));
    }
  }

  private void noBetterThan(ModelResult blind) {
    name(
        "It does no better than blind guessing in",
        slices.stream()
            .filter(slice -> slice.value(model.overall()) <= slice.value(blind.overall()))
            .map(Slice::phrase)
            .toList());
    name(
        "By category, it does no better than blind guessing on",
        model.categories().keySet().stream()
            .filter(category -> average(model, category) <= average(blind, category))
            .toList());
  }

  private static double average(ModelResult result, String category) {
    return requireNonNull(result.categories().get(category)).average().value().orElse(Double.NaN);
  }

  private void gainsByTask(Gain gain) {
    Scores difference = gain.difference();
    if (gain.baselineRole() == Role.BLIND) {
      name(
          "Its lead over blind guessing may be chance in",
          slices.stream()
              .filter(s -> s.of(difference).filter(d -> Lead.of(d) == Lead.UNPROVEN).isPresent())
              .map(Slice::phrase)
              .toList());
    } else {
      name(
          "It scores below the untuned model in",
          slices.stream()
              .filter(slice -> slice.value(difference) < 0)
              .map(slice -> withMargin(slice, difference))
              .toList());
    }
  }

  private void behindItsDetector(Gain lead) {
    Scores difference = lead.difference();
    name(
        "The detector alone, with no language model, clearly beats it in",
        slices.stream()
            .filter(slice -> slice.of(difference).filter(d -> Lead.of(d) == Lead.CLEAR).isPresent())
            .map(slice -> withMargin(slice, difference))
            .toList());
  }

  private static String withMargin(Slice slice, Scores difference) {
    return "%s (%s)".formatted(slice.phrase(), Words.signed(slice.value(difference)));
  }

  private void answersLeftOut() {
    List<String> reasons = model.whyUnscored();
    if (!reasons.isEmpty()) {
      sentences.add(
          "The means leave out %s that could not be scored. The first reason: %s"
              .formatted(Words.count(reasons.size(), "answer"), reasons.getFirst()));
    }
  }

  private void name(String opening, List<String> items) {
    if (!items.isEmpty()) {
      sentences.add(opening + " " + Words.list(items) + ".");
    }
  }
}
