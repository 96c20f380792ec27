package org.roadsight.vision.redaction;

import java.awt.Rectangle;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import org.roadsight.core.picture.Box;
import org.roadsight.core.picture.Filter;
import org.roadsight.core.picture.Picture;
import org.roadsight.core.picture.Size;

/** What a finder looks at in one go: a tile of the picture at some scale. */
record View(Picture scaled, Rectangle tile) {
  /** The sides of every finder's input are multiples of this. */
  private static final int GRAIN = 32;

  private static final int LONGEST_TILE = 1280;
  private static final int OVERLAP = 96;
  private static final double ENLARGED_SIDE = 720;
  private static final double SHORTEST_OVERVIEW = 160;
  private static final int STEP = 4;

  /**
   * Every pixel, in overlapping tiles that bound the memory needed. Then overviews, each a quarter
   * as wide as the last, for what is too large for a finder or for the overlap. A small picture is
   * enlarged first.
   */
  static List<View> all(Picture picture) {
    int side = Math.max(picture.width(), picture.height());
    double scale = Math.clamp(ENLARGED_SIDE / side, 1, 2);
    List<View> views = new ArrayList<>();
    do {
      Picture scaled =
          picture.resize(
              (int) Math.ceil(picture.width() * scale),
              (int) Math.ceil(picture.height() * scale),
              Filter.BILINEAR);
      int width = tileLength(scaled.width());
      int height = tileLength(scaled.height());
      for (int top = 0; top == 0 || top + OVERLAP < scaled.height(); top += stride(height)) {
        for (int left = 0; left == 0 || left + OVERLAP < scaled.width(); left += stride(width)) {
          var tile = new Rectangle(left, top, width, height);
          views.add(
              new View(scaled, tile.intersection(new Rectangle(scaled.width(), scaled.height()))));
        }
      }
      scale /= STEP;
    } while (side * scale >= SHORTEST_OVERVIEW);
    return views;
  }

  /** The same tile over a {@link Decoy}. Its spots have the coordinates of this one's. */
  View withDecoy() {
    Picture both = Decoy.under(scaled.crop(tile.x, tile.y, tile.width, tile.height));
    return new View(both, new Rectangle(both.width(), both.height()));
  }

  /** The tile, with padding to its right and below it. */
  Size input() {
    return new Size(
        GRAIN * Math.ceilDiv(tile.width, GRAIN), GRAIN * Math.ceilDiv(tile.height, GRAIN));
  }

  /** Writes the tile into three planes of the input's size that hold zeros. */
  void fill(FloatBuffer planes, Family family) {
    Size input = input();
    ByteBuffer rgb = scaled.rgb();
    byte[] row = new byte[3 * tile.width];
    float[] values = new float[tile.width];
    float[] levels = new float[256];
    for (int plane = 0; plane < 3; plane++) {
      int channel = family.channel(plane);
      for (int level = 0; level < levels.length; level++) {
        levels[level] = family.value(plane, level);
      }
      for (int y = 0; y < tile.height; y++) {
        rgb.get(3 * ((tile.y + y) * scaled.width() + tile.x), row);
        for (int x = 0; x < values.length; x++) {
          values[x] = levels[row[3 * x + channel] & 0xff];
        }
        planes.put((plane * input.height() + y) * input.width(), values);
      }
    }
  }

  /** Where a spot of this view is on the whole picture. */
  Box box(Family.Spot spot) {
    return Box.around(
        (tile.x + spot.x()) / scaled.width(),
        (tile.y + spot.y()) / scaled.height(),
        spot.width() / scaled.width(),
        spot.height() / scaled.height());
  }

  private static int tileLength(int length) {
    int tiles = Math.max(1, Math.ceilDiv(length - OVERLAP, LONGEST_TILE - OVERLAP));
    return Math.ceilDiv(length - OVERLAP, tiles) + OVERLAP;
  }

  private static int stride(int tileLength) {
    return Math.max(1, tileLength - OVERLAP);
  }
}
