package org.roadsight.engine.training;

import static com.google.common.base.Preconditions.checkArgument;

/**
 * How an adapter is trained.
 *
 * @param warmUp the share of steps over which the rate rises to its peak
 * @param maxGradientNorm a longer gradient is shortened to this
 */
public record Hyperparameters(
    int rank,
    double alpha,
    double learningRate,
    double warmUp,
    double weightDecay,
    double maxGradientNorm,
    Weighting weighting) {
  public Hyperparameters {
    checkArgument(rank > 0 && rank <= 1024, "rank must be from 1 to 1024");
    checkArgument(alpha > 0, "alpha must be above 0");
    checkArgument(
        learningRate > 0 && Double.isFinite(learningRate), "learning_rate must be above 0");
    checkArgument(warmUp >= 0 && warmUp < 1, "warm_up must be a share, from 0 to below 1");
    checkArgument(weightDecay >= 0, "weight_decay cannot be negative");
    checkArgument(maxGradientNorm > 0, "max_gradient_norm must be above 0");
  }

  /**
   * How much each token of an answer counts in a step's loss. That may not depend on the answer's
   * length: a model would learn to prefer "none" to a list of boxes, even where the list is
   * likelier.
   */
  public enum Weighting {
    /** All alike, as in transformers. */
    TOKEN,
    /** The nth counts 1/n, so that a list of boxes does not drown out a "Yes". */
    EARLY;

    double at(int index) {
      return this == TOKEN ? 1 : 1.0 / (index + 1);
    }
  }

  /** A straight rise, then half a cosine down to 0. Steps count from 0. */
  double rate(int step, int steps) {
    int rising = (int) Math.ceil(warmUp * steps);
    // Unlike transformers' schedule this never gives 0, which would waste a step of a short run.
    return step < rising
        ? learningRate * (step + 1) / rising
        : learningRate * (1 + Math.cos(Math.PI * (step - rising) / (steps - rising))) / 2;
  }
}
