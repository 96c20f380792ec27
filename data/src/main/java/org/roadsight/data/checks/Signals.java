package org.roadsight.data.checks;

/**
 * What the two tiers say of one hazard in one frame, each from 0 to 1.
 *
 * @param screen the detector's confidence; 0 if it does not know the hazard
 * @param model the language model's probability of "yes"
 */
public record Signals(double screen, double model) {
  /** Beyond this, surer is no more telling. */
  private static final double SUREST = 0.999;

  double screenLogit() {
    return logit(screen);
  }

  double modelLogit() {
    return logit(model);
  }

  static double logit(double probability) {
    double bounded = Math.clamp(probability, 1 - SUREST, SUREST);
    return Math.log(bounded / (1 - bounded));
  }

  static double sigmoid(double logit) {
    return 1 / (1 + Math.exp(-logit));
  }
}
