package org.roadsight.vision.quality;

import java.nio.ByteBuffer;
import java.util.Arrays;
import org.roadsight.core.picture.Picture;

/**
 * A picture in grey, shrunk by a whole factor to about 350 pixels across. Every check starts from
 * it, so that a fault is judged against the picture's size and not in pixels.
 */
public final class Luma {
  /** A picture with a shorter side has too few pixels to tell lettering, focus or a view. */
  public static final int SMALLEST_JUDGED = 96;

  private static final double LONG_SIDE = 352;

  private final int width;
  private final int height;
  private final byte[] levels;

  private Luma(int width, int height, byte[] levels) {
    this.width = width;
    this.height = height;
    this.levels = levels;
  }

  public static Luma of(Picture picture) {
    int shortSide = Math.min(picture.width(), picture.height());
    int longSide = Math.max(picture.width(), picture.height());
    int factor = Math.clamp(Math.round(longSide / LONG_SIDE), 1, shortSide);
    int width = picture.width() / factor;
    int height = picture.height() / factor;
    byte[] levels = new byte[width * height];
    ByteBuffer rgb = picture.rgb();
    byte[] row = new byte[3 * picture.width()];
    int[] sums = new int[width];
    // Of a large picture, two rows in each cell say enough.
    int rows = Math.min(factor, 2);
    int total = 256 * factor * rows;
    for (int y = 0; y < height; y++) {
      Arrays.fill(sums, total / 2);
      for (int line = 0; line < rows; line++) {
        rgb.get(row.length * (y * factor + (2 * line + 1) * factor / (2 * rows)), row);
        add(row, factor, sums);
      }
      for (int x = 0; x < width; x++) {
        levels[y * width + x] = (byte) (sums[x] / total);
      }
    }
    return new Luma(width, height, levels);
  }

  public boolean isTooSmallToJudge() {
    return Math.min(width, height) < SMALLEST_JUDGED;
  }

  /** The mean level, from 0 to 1. */
  public double brightness() {
    long sum = 0;
    for (byte level : levels) {
      sum += level & 0xFF;
    }
    return sum / 255.0 / levels.length;
  }

  int width() {
    return width;
  }

  int height() {
    return height;
  }

  /** From 0 to 255. */
  int at(int x, int y) {
    return levels[y * width + x] & 0xFF;
  }

  /** The means of a grid of cells laid over it. A cell holds at least one pixel. */
  Luma cells(int across, int down) {
    byte[] means = new byte[across * down];
    for (int row = 0; row < down; row++) {
      int top = row * height / down;
      int bottom = Math.max(top + 1, (row + 1) * height / down);
      for (int column = 0; column < across; column++) {
        int left = column * width / across;
        int right = Math.max(left + 1, (column + 1) * width / across);
        int area = (bottom - top) * (right - left);
        int sum = area / 2;
        for (int y = top; y < bottom; y++) {
          for (int x = left; x < right; x++) {
            sum += at(x, y);
          }
        }
        means[row * across + column] = (byte) (sum / area);
      }
    }
    return new Luma(across, down, means);
  }

  /** The brightest less the darkest level in a rectangle. */
  int range(int left, int top, int across, int down) {
    int darkest = 255;
    int brightest = 0;
    for (int y = top; y < top + down; y++) {
      for (int x = left; x < left + across; x++) {
        darkest = Math.min(darkest, at(x, y));
        brightest = Math.max(brightest, at(x, y));
      }
    }
    return brightest - darkest;
  }

  /** The rows at the top, and as many at the bottom, where cameras write their clock and name. */
  int captionRows() {
    return height / 8;
  }

  byte[] levels() {
    return levels;
  }

  private static void add(byte[] row, int factor, int[] sums) {
    for (int offset = 0; offset < 3 * factor; offset += 3) {
      for (int x = 0, at = offset; x < sums.length; x++, at += 3 * factor) {
        sums[x] += 77 * (row[at] & 0xFF) + 150 * (row[at + 1] & 0xFF) + 29 * (row[at + 2] & 0xFF);
      }
    }
  }
}
