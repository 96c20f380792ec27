package org.roadsight.core.picture;

import java.util.function.DoubleUnaryOperator;
import org.roadsight.core.RoadsightException;

/** How many pixels of each picture a model looks at. Its smallest input is always allowed. */
public record PixelBudget(int min, int max) {
  public static final PixelBudget DEFAULT = new PixelBudget(0, 512 * 512);

  public PixelBudget {
    if (min < 0 || max < Math.max(min, 1)) {
      throw new RoadsightException(
          "--max-pixels is %d and --min-pixels %d. Give a positive maximum, and a minimum from 0 up to it."
              .formatted(max, min));
    }
  }

  /**
   * Qwen's smart_resize: the size of nearly the same shape that is within the budget, and whose
   * sides are multiples of the factor. A minimum of 0 stands for Qwen's own, four cells.
   */
  public Size smartResize(Size size, int factor) {
    size.checkShape();
    double area = (double) size.width() * size.height();
    int least = least(factor);
    Size nearest = inCells(size, factor, side -> Math.rint(side / factor));
    long nearestArea = (long) nearest.width() * nearest.height();
    if (nearestArea > max) {
      double excess = Math.sqrt(area / max);
      return inCells(size, factor, side -> Math.floor(side / excess / factor));
    }
    if (nearestArea < least) {
      double lack = Math.sqrt(least / area);
      return inCells(size, factor, side -> Math.ceil(side * lack / factor));
    }
    return nearest;
  }

  /** The minimum that {@link #smartResize} applies. */
  public int least(int factor) {
    return min > 0 ? min : Math.min(4 * factor * factor, max);
  }

  private static Size inCells(Size size, int factor, DoubleUnaryOperator cells) {
    return new Size(
        factor * Math.max(1, (int) cells.applyAsDouble(size.width())),
        factor * Math.max(1, (int) cells.applyAsDouble(size.height())));
  }
}
