package org.roadsight.data.checks;

import com.google.common.math.Stats;
import com.google.common.primitives.ImmutableDoubleArray;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A logistic regression on the logits of both signals. No weight is negative, so more evidence
 * never lowers the probability, and a signal counts as far as it proved to tell.
 */
public record Blend(double screen, double model, double bias) {
  private static final int STEPS = 2000;
  private static final double RATE = 0.5;

  /** Keeps the weights finite where the examples can be told apart perfectly. */
  private static final double RIDGE = 0.01;

  double logit(Signals signals) {
    return bias + screen * signals.screenLogit() + model * signals.modelLogit();
  }

  /** Both kinds of example weigh the same in all. A signal that is not to be used gets 0. */
  static Blend fit(List<Signals> with, List<Signals> without, boolean useScreen, boolean useModel) {
    List<Signals> all = Stream.concat(with.stream(), without.stream()).toList();
    Column screen = Column.of(all, Signals::screenLogit, useScreen);
    Column model = Column.of(all, Signals::modelLogit, useModel);
    double screenWeight = 0;
    double modelWeight = 0;
    double bias = 0;
    for (int step = 0; step < STEPS; step++) {
      double[] errors = new double[all.size()];
      for (int i = 0; i < errors.length; i++) {
        double said =
            Signals.sigmoid(bias + screenWeight * screen.at(i) + modelWeight * model.at(i));
        errors[i] = i < with.size() ? (said - 1) / (2 * with.size()) : said / (2 * without.size());
      }
      screenWeight = Math.max(0, screenWeight - RATE * (screen.dot(errors) + RIDGE * screenWeight));
      modelWeight = Math.max(0, modelWeight - RATE * (model.dot(errors) + RIDGE * modelWeight));
      bias -= RATE * Arrays.stream(errors).sum();
    }
    screenWeight *= screen.scale();
    modelWeight *= model.scale();
    return new Blend(
        screenWeight,
        modelWeight,
        bias - screenWeight * screen.mean() - modelWeight * model.mean());
  }

  /** One signal of all examples, standardised. */
  private record Column(ImmutableDoubleArray values, double mean, double scale) {
    static Column of(List<Signals> all, ToDoubleFunction<Signals> signal, boolean used) {
      var values = ImmutableDoubleArray.copyOf(all.stream().mapToDouble(signal));
      Stats stats = Stats.of(values.stream());
      double deviation = stats.populationStandardDeviation();
      return new Column(values, stats.mean(), used && deviation > 0 ? 1 / deviation : 0);
    }

    double at(int example) {
      return (values.get(example) - mean) * scale;
    }

    double dot(double[] errors) {
      return IntStream.range(0, errors.length).mapToDouble(i -> errors[i] * at(i)).sum();
    }
  }
}
