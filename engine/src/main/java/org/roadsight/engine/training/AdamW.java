package org.roadsight.engine.training;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.roadsight.engine.tensor.Backend;
import org.roadsight.engine.tensor.Gradients;
import org.roadsight.engine.tensor.Memory;
import org.roadsight.engine.tensor.Scope;
import org.roadsight.engine.tensor.Tensor;

/**
 * Adam with decoupled weight decay. The moments of all parameters lie end to end in two vectors, so
 * a step is a few large operations, and the state is easy to save.
 */
public final class AdamW {
  private static final double BETA_1 = 0.9;
  private static final double BETA_2 = 0.95;
  private static final double EPSILON = 1e-8;

  private final List<Tensor> parameters;
  private final double weightDecay;
  private final double maxNorm;
  private final long[] sizes;
  private final Tensor mean;
  private final Tensor meanSquare;

  /** A gradient longer than {@code maxNorm} is shortened to that. */
  public AdamW(
      List<Tensor> parameters, double weightDecay, double maxNorm, Backend backend, Memory memory) {
    this.parameters = parameters;
    this.weightDecay = weightDecay;
    this.maxNorm = maxNorm;
    sizes = parameters.stream().mapToLong(parameter -> parameter.reshape(-1).size(0)).toArray();
    mean = memory.keep(backend.zeros(Arrays.stream(sizes).sum()));
    meanSquare = memory.keep(backend.zeros(mean.shape()));
  }

  /** Removes the gradients from the parameters, and gives them as one vector. */
  Tensor takeGradient() {
    return Tensor.concat(
        parameters.stream().map(parameter -> Gradients.take(parameter).reshape(-1)).toList(), 0);
  }

  /**
   * Uses up the gradients that the parameters have collected. Steps count from 1.
   *
   * @return false, having changed nothing, if they are not finite
   */
  public boolean step(double rate, int step) {
    return Scope.value(() -> step(takeGradient(), rate, step));
  }

  /** Likewise, with the gradient of all parameters as one vector. */
  boolean step(Tensor gradient, double rate, int step) {
    double norm = gradient.times(gradient).sum().sqrt().item();
    if (Double.isFinite(norm)) {
      gradient.scale(Math.min(1, maxNorm / (norm + 1e-6)));
      update(gradient, rate, step);
    }
    return Double.isFinite(norm);
  }

  long size() {
    return mean.size(0);
  }

  private void update(Tensor gradient, double rate, int step) {
    mean.scale(BETA_1);
    mean.add(gradient, 1 - BETA_1);
    meanSquare.scale(BETA_2);
    meanSquare.add(gradient.times(gradient), 1 - BETA_2);
    Tensor spread = meanSquare.times(1 / (1 - Math.pow(BETA_2, step))).sqrt().plus(EPSILON);
    List<Tensor> directions = mean.over(spread).split(0, sizes);
    for (int i = 0; i < sizes.length; i++) {
      Tensor values = Gradients.valuesOf(parameters.get(i));
      values.scale(1 - rate * weightDecay);
      values.add(directions.get(i).reshape(values.shape()), -rate / (1 - Math.pow(BETA_1, step)));
    }
  }

  public Map<String, Tensor> state() {
    return Map.of("adam.mean", mean, "adam.mean_square", meanSquare);
  }
}
