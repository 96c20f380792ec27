package org.roadsight.data.checks;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ValidationTest {
  private final Random random = new Random(0);

  @Test
  void tooFewExamplesAreNotWatched() {
    Validation.Outcome outcome =
        new Validation(signals(4, 0.9, 0.9), signals(50, 0.1, 0.1)).outcome();
    assertThat(outcome.gauge()).isNull();
    assertThat(outcome.reason()).contains("with it: 4");
  }

  @Test
  void guessingIsNotWatched() {
    long watched =
        IntStream.range(0, 100)
            .filter(
                _ ->
                    new Validation(signals(10, 0.5, 0.5), signals(20, 0.5, 0.5)).outcome().gauge()
                        != null)
            .count();
    assertThat(watched).isLessThan(5);
  }

  @Test
  void modelThatIsNoBetterThanChanceCannotOverruleTheDetector() {
    Gauge gauge =
        requireNonNull(
            new Validation(signals(20, 0.8, 0.4), signals(40, 0.1, 0.6)).outcome().gauge());
    assertThat(gauge.needsModel()).isFalse();
    assertThat(gauge.probability(new Signals(0.8, 0))).isGreaterThan(gauge.threshold());
    assertThat(gauge.probability(new Signals(0.1, 1))).isLessThan(gauge.threshold());
  }

  @Test
  void withoutADetectorEveryFramePassesTheScreen() {
    Gauge gauge =
        requireNonNull(
            new Validation(
                    Collections.nCopies(6, new Signals(0, 0.3)),
                    Collections.nCopies(6, new Signals(0, 0.1)))
                .outcome()
                .gauge());
    assertThat(gauge.passes(0)).isTrue();
    assertThat(gauge.probability(new Signals(0, 0.3))).isGreaterThan(gauge.threshold());
    assertThat(gauge.probability(new Signals(0, 0.1))).isLessThan(gauge.threshold());
  }

  @Test
  void thresholdHoldsOnFreshFrames() {
    Gauge gauge =
        requireNonNull(
            new Validation(signals(50, 0.7, 0.7), signals(200, 0.15, 0.2)).outcome().gauge());
    Predicate<Signals> alarms = it -> gauge.probability(it) >= gauge.threshold();
    assertThat(signals(2000, 0.15, 0.2).stream().filter(alarms).count()).isLessThan(20);
    assertThat(signals(2000, 0.7, 0.7).stream().filter(alarms).count()).isGreaterThan(1800);
  }

  private List<Signals> signals(int count, double screen, double model) {
    return Stream.generate(() -> new Signals(near(screen), near(model))).limit(count).toList();
  }

  private double near(double probability) {
    return Signals.sigmoid(Signals.logit(probability) + 0.6 * random.nextGaussian());
  }
}
