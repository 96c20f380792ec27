package org.roadsight.vision.redaction;

import java.awt.Rectangle;
import java.nio.ByteBuffer;
import org.roadsight.core.picture.Box;
import org.roadsight.core.picture.Filter;
import org.roadsight.core.picture.Picture;

/**
 * A copy of a picture on which parts are masked.
 *
 * <p>A blur can be inverted, and a fine mosaic can be matched against a font. So a mask is made of
 * no more than eight mean colours, each rounded to 16 levels, and is then blurred. Nothing else of
 * the pixels under it reaches the result.
 */
public final class Canvas {
  private static final int CELLS_ALONG = 4;
  private static final int CELLS_ACROSS = 2;
  private static final int SHORTEST_CELL = 8;
  private static final int LEVEL_STEP = 16;

  /** A set of points, from 0 to 1 on both axes. */
  @FunctionalInterface
  public interface Area {
    boolean contains(double x, double y);
  }

  private final int width;
  private final int height;
  private final byte[] rgb;

  public Canvas(Picture picture) {
    width = picture.width();
    height = picture.height();
    rgb = new byte[3 * width * height];
    picture.rgb().get(rgb);
  }

  /**
   * Masks the pixels that touch the box and have their centres in the area. Mask large boxes first:
   * a small one inside then tells nothing more.
   */
  public void mask(Box box, Area area) {
    int left = (int) (box.x1() * width);
    int top = (int) (box.y1() * height);
    int across = (int) Math.ceil(box.x2() * width) - left;
    int down = (int) Math.ceil(box.y2() * height) - top;
    if (across == 0 || down == 0) {
      return;
    }
    ByteBuffer blurred =
        mosaic(new Rectangle(left, top, across, down)).resize(across, down, Filter.BILINEAR).rgb();
    for (int y = top; y < top + down; y++) {
      for (int x = left; x < left + across; x++) {
        if (area.contains((x + 0.5) / width, (y + 0.5) / height)) {
          blurred.get(3 * ((y - top) * across + x - left), rgb, 3 * (y * width + x), 3);
        }
      }
    }
  }

  /** Hands over the pixels, after which nothing more may be masked. */
  public Picture finish() {
    return new Picture(width, height, rgb);
  }

  /** A pixel for each cell. */
  private Picture mosaic(Rectangle part) {
    boolean wide = part.width >= 2 * part.height;
    boolean tall = part.height >= 2 * part.width;
    int columns = Math.clamp(part.width / SHORTEST_CELL, 1, wide ? CELLS_ALONG : CELLS_ACROSS);
    int rows = Math.clamp(part.height / SHORTEST_CELL, 1, tall ? CELLS_ALONG : CELLS_ACROSS);
    long[] sums = new long[3 * columns * rows];
    int[] pixels = new int[columns * rows];
    for (int y = 0; y < part.height; y++) {
      for (int x = 0; x < part.width; x++) {
        int cell = y * rows / part.height * columns + x * columns / part.width;
        pixels[cell]++;
        for (int channel = 0; channel < 3; channel++) {
          sums[3 * cell + channel] += rgb[3 * ((part.y + y) * width + part.x + x) + channel] & 0xff;
        }
      }
    }
    byte[] means = new byte[sums.length];
    for (int i = 0; i < means.length; i++) {
      means[i] = (byte) (sums[i] / pixels[i / 3] / LEVEL_STEP * LEVEL_STEP + LEVEL_STEP / 2);
    }
    return new Picture(columns, rows, means);
  }
}
