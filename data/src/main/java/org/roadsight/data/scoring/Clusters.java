package org.roadsight.data.scoring;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.apache.commons.statistics.distribution.TDistribution;

/**
 * Sums that are kept camera by camera. Frames of one camera are alike, so the camera and not the
 * question is what an interval resamples. An estimator turns total sums into some scores.
 */
final class Clusters {
  private static final int RESAMPLES = 2000;

  private final int width;
  private final Map<String, double[]> sums = new LinkedHashMap<>();

  Clusters(int width) {
    this.width = width;
  }

  /** The sums of this cluster, to add to. */
  double[] of(String cluster) {
    return sums.computeIfAbsent(cluster, _ -> new double[width]);
  }

  Collection<double[]> each() {
    return sums.values();
  }

  double[] total() {
    double[] total = new double[width];
    each().forEach(own -> add(total, own, 1));
    return total;
  }

  /** Half of each score's 95% interval, from leaving out one cluster at a time. */
  double[] jackknife(UnaryOperator<double[]> estimator) {
    double[] total = total();
    double[] estimates = estimator.apply(total);
    double[] squares = new double[estimates.length];
    for (double[] own : each()) {
      double[] rest = total.clone();
      add(rest, own, -1);
      addSquares(squares, estimator.apply(rest), estimates);
    }
    return margins(squares, (sums.size() - 1.0) / sums.size());
  }

  /**
   * The same from drawing clusters with replacement, always in the same way. Percentiles of the
   * draws would be far too narrow for five cameras, so their spread goes through Student's t.
   */
  double[] bootstrap(UnaryOperator<double[]> estimator) {
    List<double[]> all = new ArrayList<>(new TreeMap<>(sums).values());
    double[] estimates = estimator.apply(total());
    double[] squares = new double[estimates.length];
    var random = new Random(0);
    for (int done = 0; done < RESAMPLES; ) {
      double[] drawn = new double[width];
      for (int draw = 0; draw < all.size(); draw++) {
        add(drawn, all.get(random.nextInt(all.size())), 1);
      }
      double[] resampled = estimator.apply(drawn);
      if (Arrays.stream(resampled).allMatch(Double::isFinite)) {
        addSquares(squares, resampled, estimates);
        done++;
      }
    }
    return margins(squares, all.size() / (all.size() - 1.0) / RESAMPLES);
  }

  static void add(double[] sums, double[] more, int sign) {
    for (int index = 0; index < sums.length; index++) {
      sums[index] += sign * more[index];
    }
  }

  private static void addSquares(double[] squares, double[] values, double[] centres) {
    for (int index = 0; index < squares.length; index++) {
      squares[index] += (values[index] - centres[index]) * (values[index] - centres[index]);
    }
  }

  private double[] margins(double[] squares, double toVariance) {
    double t = TDistribution.of(sums.size() - 1).inverseCumulativeProbability(0.975);
    return Arrays.stream(squares).map(sum -> t * Math.sqrt(sum * toVariance)).toArray();
  }
}
