package org.roadsight.vision.quality;

import java.util.Arrays;

/**
 * Measures how abrupt a picture's edges are, whatever their contrast, so that fog and dusk pass.
 *
 * <p>Each tile gives its steepest step over its greatest rise within a few pixels: near 1 for a
 * sharp edge, and small for a slope. The median tile counts, since burnt-in text stays sharp behind
 * any lens. Across and down are measured apart, since shaking blurs only one way.
 */
final class Focus {
  private static final int TILE = 16;
  private static final int SPAN = 8;
  private static final int LEAST_RISE = 16;
  private static final int FEWEST_TILES = 12;
  private static final double BLURRED_BELOW = 0.27;

  private Focus() {}

  static boolean isBlurred(Luma luma) {
    return sharpness(luma) < BLURRED_BELOW;
  }

  /** 1 if there are too few edges to tell. */
  static double sharpness(Luma luma) {
    return Math.min(sharpness(luma, 1), sharpness(luma, luma.width()));
  }

  /** {@code stride} leads from a pixel to the next in the direction measured. */
  private static double sharpness(Luma luma, int stride) {
    byte[] levels = luma.levels();
    double[] tiles = new double[levels.length / (TILE * TILE)];
    int count = 0;
    for (int top = 0; top + TILE + SPAN <= luma.height(); top += TILE) {
      for (int left = 0; left + TILE + SPAN <= luma.width(); left += TILE) {
        int step = 0;
        int rise = 0;
        for (int y = top; y < top + TILE; y += 2) {
          for (int at = y * luma.width() + left, end = at + TILE; at < end; at++) {
            int middle = at + SPAN / 2 * stride;
            step = Math.max(step, gap(levels, middle, middle - stride));
            step = Math.max(step, gap(levels, middle, middle + stride));
            rise = Math.max(rise, gap(levels, at, at + SPAN * stride));
          }
        }
        if (Math.max(step, rise) >= LEAST_RISE) {
          tiles[count++] = (double) step / Math.max(step, rise);
        }
      }
    }
    Arrays.sort(tiles, 0, count);
    return count < FEWEST_TILES ? 1 : tiles[count / 2];
  }

  private static int gap(byte[] levels, int one, int other) {
    return Math.abs((levels[one] & 0xFF) - (levels[other] & 0xFF));
  }
}
