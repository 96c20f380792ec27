package org.roadsight.vision.quality;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.roadsight.core.picture.Picture;

/**
 * A picture in grey, shrunk by a whole factor to about 350 pixels across. Every check starts from
 * it, so that a fault is judged against the picture's size and not in pixels.
 */
public final class Luma {
  /** A picture with a shorter side has too few pixels to tell lettering, focus or a view. */
  public static final int SMALLEST_JUDGED = 96;

  private static final double LONG_SIDE = 352;
  private static final int LARGEST_FACTOR = 128;
  private static final VarHandle FOUR_BYTES =
      MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);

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
    int factor =
        Math.clamp(Math.round(longSide / LONG_SIDE), 1, Math.min(shortSide, LARGEST_FACTOR));
    int width = picture.width() / factor;
    int height = picture.height() / factor;
    byte[] levels = new byte[width * height];
    ByteBuffer rgb = picture.rgb();
    int stride = 3 * picture.width();
    byte[] upper = new byte[stride + 1];
    byte[] lower = new byte[stride + 1];
    float scale = 1f / (256 * 2 * factor);
    for (int y = 0; y < height; y++) {
      // Of a large picture, two rows in each cell say enough.
      rgb.get(stride * (y * factor + factor / 4), upper, 0, stride);
      rgb.get(stride * (y * factor + 3 * factor / 4), lower, 0, stride);
      for (int x = 0; x < width; x++) {
        levels[y * width + x] =
            (byte) (scale * weightedSum(upper, lower, 3 * factor * x, factor) + 0.5f);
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

  /**
   * Of so many pixels in two rows. It reads a pixel at once, and adds red and blue side by side.
   */
  private static int weightedSum(byte[] upper, byte[] lower, int from, int pixels) {
    int redAndBlue = 0;
    int green = 0;
    for (int at = from, left = pixels; left > 0; left--, at += 3) {
      int one = (int) FOUR_BYTES.get(upper, at);
      int other = (int) FOUR_BYTES.get(lower, at);
      redAndBlue += (one & 0xFF00FF) + (other & 0xFF00FF);
      green += (one & 0xFF00) + (other & 0xFF00);
    }
    return 77 * (redAndBlue & 0xFFFF) + 150 * (green >> 8) + 29 * (redAndBlue >>> 16);
  }
}
