package org.roadsight.vision.quality;

import static com.google.common.base.Preconditions.checkArgument;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;

/** A frame as 64 by 48 grey cells: enough to know it again, and small enough to store. */
public final class Sketch {
  static final int WIDTH = 64;
  static final int HEIGHT = 48;

  /** What saving a picture again as a JPEG can shift a cell by. */
  private static final int CODING_NOISE = 4;

  private final byte[] cells;

  /** From the result of {@link #bytes}. */
  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  public Sketch(byte[] cells) {
    checkArgument(cells.length == WIDTH * HEIGHT, "%s bytes are no sketch", cells.length);
    this.cells = cells.clone();
  }

  public static Sketch of(Luma luma) {
    return new Sketch(luma.cells(WIDTH, HEIGHT).levels());
  }

  @JsonValue
  public byte[] bytes() {
    return cells.clone();
  }

  /**
   * Whether it is the same picture, perhaps saved again. A clock that has moved on makes it new.
   */
  public boolean isCopyOf(Sketch other) {
    for (int at = 0; at < cells.length; at++) {
      if (Math.abs((cells[at] & 0xFF) - (other.cells[at] & 0xFF)) > CODING_NOISE) {
        return false;
      }
    }
    return true;
  }

  int at(int x, int y) {
    return cells[y * WIDTH + x] & 0xFF;
  }
}
