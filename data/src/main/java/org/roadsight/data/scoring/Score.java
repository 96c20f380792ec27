package org.roadsight.data.scoring;

import java.util.Optional;
import java.util.OptionalDouble;

/**
 * What some answers score together, or the difference between two models' scores.
 *
 * @param value absent when no answer was scored
 * @param interval at 95%, clustered by camera, clip or picture; absent when they are too few
 * @param n how many answers were scored
 */
public record Score(OptionalDouble value, Optional<Interval> interval, int n, int unscored) {
  /** An interval needs answers from this many cameras, clips or pictures. */
  public static final int FEWEST_CLUSTERS = 5;

  public record Interval(double low, double high) {
    /** Clipped to the range of the score. */
    static Interval around(double value, double margin, double lowest, double highest) {
      return new Interval(Math.max(lowest, value - margin), Math.min(highest, value + margin));
    }

    /** For a difference: whether it is more than chance. */
    public boolean excludesZero() {
      return low > 0 || high < 0;
    }
  }
}
