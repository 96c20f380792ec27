package org.roadsight.data.checks;

import java.util.List;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * One hazard on the validation frames: those that show it, and those known not to.
 *
 * <p>It is watched only if there are enough of both, a signal tells them apart better than chance,
 * and a threshold that raises next to no false alarm still finds half of them.
 */
public record Validation(List<Signals> with, List<Signals> without) {
  public static final int FEWEST = 5;

  /** The Mann-Whitney statistic that chance exceeds once in a hundred times. */
  private static final double SIGNIFICANT = 2.326;

  private static final double FALSE_ALARMS = 0.005;
  private static final double SCREENED_OUT = 0.05;

  /** The screen asks for this share of the score that nearly all positives reach. */
  private static final double SCREEN_MARGIN = 0.5;

  /**
   * A gauge if the hazard can be watched.
   *
   * @param reason a sentence on what the gauge rests on, or on why there is none
   */
  public record Outcome(@Nullable Gauge gauge, String reason) {}

  public Outcome outcome() {
    if (with.size() < FEWEST || without.size() < FEWEST) {
      return refused(
          "Validation frames with it: %d. Known to be without: %d. It takes %d of each."
              .formatted(with.size(), without.size(), FEWEST));
    }
    boolean screens = beatsChance(Signals::screen);
    boolean answers = beatsChance(Signals::model);
    if (!screens && !answers) {
      return refused(
          "The model is no better than chance on %d validation frames with it and %d without."
              .formatted(with.size(), without.size()));
    }
    Blend blend = Blend.fit(with, without, screens, answers);
    var gauge = new Gauge(screens ? screenThreshold() : 0, blend, threshold(blend));
    long found = alarms(gauge, with);
    String record =
        "%d of %d validation frames with it, and in %d of %d without"
            .formatted(found, with.size(), alarms(gauge, without), without.size());
    if (2 * found < with.size()) {
      return refused("At a threshold that is high enough it is seen in only " + record + ".");
    }
    return new Outcome(
        gauge, "Seen in " + record + (gauge.needsModel() ? "." : ", by the detector alone."));
  }

  private static Outcome refused(String reason) {
    return new Outcome(null, reason);
  }

  private boolean beatsChance(ToDoubleFunction<Signals> signal) {
    double lead = 0;
    for (Signals positive : with) {
      for (Signals negative : without) {
        lead += Math.signum(signal.applyAsDouble(positive) - signal.applyAsDouble(negative)) / 2;
      }
    }
    double pairs = (double) with.size() * without.size();
    return lead / Math.sqrt(pairs * (with.size() + without.size() + 1) / 12) >= SIGNIFICANT;
  }

  private double screenThreshold() {
    double[] scores = with.stream().mapToDouble(Signals::screen).sorted().toArray();
    return SCREEN_MARGIN * scores[(int) (SCREENED_OUT * scores.length)];
  }

  /** Halfway from the negatives to the next positive, and never below even odds. */
  private double threshold(Blend blend) {
    double[] negatives = without.stream().mapToDouble(blend::logit).sorted().toArray();
    double highest = negatives[negatives.length - 1 - (int) (FALSE_ALARMS * negatives.length)];
    double next =
        with.stream()
            .mapToDouble(blend::logit)
            .filter(it -> it > highest)
            .min()
            .orElse(highest + 1);
    return Signals.sigmoid(Math.max(0, (highest + next) / 2));
  }

  private static long alarms(Gauge gauge, List<Signals> frames) {
    return frames.stream().filter(it -> gauge.probability(it) >= gauge.threshold()).count();
  }
}
