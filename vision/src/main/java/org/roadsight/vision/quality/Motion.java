package org.roadsight.vision.quality;

/** Whether anything on the road differs between two frames of one camera. */
public final class Motion {
  private static final int CELL = 3;
  private static final int LEAST_SHIFT = 14;

  /** Together about a pedestrian far away, or a dropped box. */
  private static final int FEWEST_CELLS = 4;

  /** Places on the picture, from 0 to 1 on both axes. */
  @FunctionalInterface
  public interface Area {
    Area NOWHERE = (_, _) -> false;

    boolean contains(double x, double y);
  }

  private Motion() {}

  /**
   * Passes over noise and the ignored area. In the rows where cameras write their clock, it passes
   * over anything as small as a clock, too.
   */
  public static boolean between(Luma earlier, Luma later, Area ignored) {
    if (earlier.width() != later.width() || earlier.height() != later.height()) {
      return true;
    }
    int across = Math.ceilDiv(later.width(), CELL);
    int down = Math.ceilDiv(later.height(), CELL);
    Luma one = earlier.cells(across, down);
    Luma other = later.cells(across, down);
    int onRoad = 0;
    int inCaptions = 0;
    for (int y = 0; y < down; y++) {
      boolean caption = Math.min(y, down - 1 - y) < other.captionRows();
      for (int x = 0; x < across; x++) {
        if (Math.abs(one.at(x, y) - other.at(x, y)) >= LEAST_SHIFT
            && !ignored.contains((x + 0.5) / across, (y + 0.5) / down)) {
          inCaptions += caption ? 1 : 0;
          onRoad += caption ? 0 : 1;
        }
      }
    }
    return onRoad >= FEWEST_CELLS || inCaptions > across * down / 50;
  }
}
