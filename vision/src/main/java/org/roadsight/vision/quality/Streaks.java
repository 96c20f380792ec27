package org.roadsight.vision.quality;

import java.util.BitSet;

/**
 * Finds what a decoder makes of lost data: the last good row drawn again and again, or its neutral
 * grey. Black bars and clear sky repeat too, but their rows are plain.
 */
final class Streaks {
  private static final double LEAST_HEIGHT = 0.2;
  private static final double MOST_DRIFT = 1.5;
  private static final int FEWEST_LEVELS = 24;
  private static final double LEAST_ROUGHNESS = 1;
  private static final int NEUTRAL = 128;

  private Streaks() {}

  static boolean isSmeared(Luma luma) {
    int first = 0;
    for (int y = 1; y < luma.height(); y++) {
      if (drift(luma, first, y) > MOST_DRIFT) {
        first = y;
      } else if (y - first == (int) (LEAST_HEIGHT * luma.height())
          && (isVaried(luma, y) || (isNeutral(luma, y) && isVaried(luma, first / 2)))) {
        return true;
      }
    }
    return false;
  }

  private static double drift(Luma luma, int one, int other) {
    int sum = 0;
    for (int x = 0; x < luma.width(); x++) {
      sum += Math.abs(luma.at(x, one) - luma.at(x, other));
    }
    return (double) sum / luma.width();
  }

  private static boolean isVaried(Luma luma, int y) {
    var levels = new BitSet(256);
    int steps = 0;
    for (int x = 1; x < luma.width(); x++) {
      levels.set(luma.at(x, y));
      steps += Math.abs(luma.at(x, y) - luma.at(x - 1, y));
    }
    return levels.cardinality() >= FEWEST_LEVELS && steps >= LEAST_ROUGHNESS * luma.width();
  }

  private static boolean isNeutral(Luma luma, int y) {
    return luma.at(0, y) == NEUTRAL && luma.range(0, y, luma.width(), 1) == 0;
  }
}
