package org.roadsight.data.checks;

/**
 * How one hazard is read from its signals.
 *
 * @param screenThreshold a frame with a lower score from the detector does not show it; 0 if there
 *     is no screen
 * @param threshold the least probability at which it is present
 */
public record Gauge(double screenThreshold, Blend blend, double threshold) {
  public boolean passes(double screen) {
    return screen >= screenThreshold;
  }

  /** False if the detector alone decides. */
  public boolean needsModel() {
    return blend.model() > 0;
  }

  public double probability(Signals signals) {
    return passes(signals.screen()) ? Signals.sigmoid(blend.logit(signals)) : 0;
  }
}
