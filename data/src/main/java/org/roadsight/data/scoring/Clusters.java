package org.roadsight.data.scoring;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.UnaryOperator;
import org.apache.commons.statistics.distribution.TDistribution;

/**
 * Sums that are kept camera by camera. Frames of one camera are alike, so the camera and not the
 * question is what an interval resamples. A question about several cameras belongs to each of them.
 * An estimator turns total sums into some scores.
 */
final class Clusters {
  private static final int RESAMPLES = 2000;

  private final int width;
  private final Map<List<String>, double[]> sums = new LinkedHashMap<>();

  Clusters(int width) {
    this.width = width;
  }

  /** The sums of the questions about just these cameras, to add to. */
  double[] of(List<String> cameras) {
    return sums.computeIfAbsent(cameras, _ -> new double[width]);
  }

  /** For each camera, the sums of all questions that show it. */
  Collection<double[]> each() {
    return byCamera().values();
  }

  double[] total() {
    double[] total = new double[width];
    sums.values().forEach(own -> add(total, own, 1));
    return total;
  }

  /**
   * Half of each score's 95% interval, from leaving out one camera at a time. Empty if some score
   * cannot do without one of them.
   */
  Optional<double[]> jackknife(UnaryOperator<double[]> estimator) {
    Collection<double[]> cameras = each();
    double[] total = total();
    double[] estimates = estimator.apply(total);
    double[] squares = new double[estimates.length];
    for (double[] own : cameras) {
      double[] rest = total.clone();
      add(rest, own, -1);
      addSquares(squares, estimator.apply(rest), estimates);
    }
    int count = cameras.size();
    return Optional.of(margins(squares, count, (count - 1.0) / count)).filter(Clusters::isFinite);
  }

  /**
   * The same from drawing cameras with replacement, always in the same way. Percentiles of the
   * draws would be far too narrow for five cameras, so their spread goes through Student's t.
   */
  double[] bootstrap(UnaryOperator<double[]> estimator) {
    List<String> cameras = byCamera().keySet().stream().sorted().toList();
    int count = cameras.size();
    double[] estimates = estimator.apply(total());
    double[] squares = new double[estimates.length];
    var random = new Random(0);
    for (int done = 0; done < RESAMPLES; ) {
      Multiset<String> drawn = HashMultiset.create(count);
      for (int draw = 0; draw < count; draw++) {
        drawn.add(cameras.get(random.nextInt(count)));
      }
      double[] resampled = estimator.apply(totalOf(drawn));
      if (isFinite(resampled)) {
        addSquares(squares, resampled, estimates);
        done++;
      }
    }
    return margins(squares, count, count / (count - 1.0) / RESAMPLES);
  }

  static void add(double[] sums, double[] more, int times) {
    for (int index = 0; index < sums.length; index++) {
      sums[index] += times * more[index];
    }
  }

  /** A question counts once for each way to pick its cameras from those drawn. */
  private double[] totalOf(Multiset<String> drawn) {
    double[] total = new double[width];
    sums.forEach(
        (cameras, own) -> {
          int ways = 1;
          for (String camera : cameras) {
            ways *= drawn.count(camera);
          }
          add(total, own, ways);
        });
    return total;
  }

  private Map<String, double[]> byCamera() {
    Map<String, double[]> byCamera = new LinkedHashMap<>();
    sums.forEach(
        (cameras, own) ->
            cameras.forEach(
                camera -> add(byCamera.computeIfAbsent(camera, _ -> new double[width]), own, 1)));
    return byCamera;
  }

  private static boolean isFinite(double[] values) {
    return Arrays.stream(values).allMatch(Double::isFinite);
  }

  private static void addSquares(double[] squares, double[] values, double[] centres) {
    for (int index = 0; index < squares.length; index++) {
      squares[index] += (values[index] - centres[index]) * (values[index] - centres[index]);
    }
  }

  private static double[] margins(double[] squares, int cameras, double toVariance) {
    double t = TDistribution.of(cameras - 1).inverseCumulativeProbability(0.975);
    return Arrays.stream(squares).map(sum -> t * Math.sqrt(sum * toVariance)).toArray();
  }
}
