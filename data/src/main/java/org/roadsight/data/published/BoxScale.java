package org.roadsight.data.published;

import java.util.Locale;
import org.roadsight.core.chat.Coordinates;
import org.roadsight.core.chat.Profile;
import org.roadsight.core.picture.PixelBudget;
import org.roadsight.core.picture.Size;
import org.roadsight.data.scoring.WrittenBoxes;

/**
 * What the numbers of LTD's boxes measure, from the smallest scale up. Its paper and its scripts
 * disagree.
 */
public enum BoxScale {
  UNIT,
  /** Pixels of the picture as UniVLT sees it: 616x336 for 1920x1080. */
  RESIZED,
  THOUSANDTHS,
  /** Pixels of the picture file. */
  PIXELS;

  /** So many boxes would not all lie in a picture's top left, and so they show their scale. */
  public static final int ENOUGH_BOXES = 30;

  private static final double SLACK = 1.05;

  public static final PixelBudget OF_UNIVLT = new PixelBudget(112_896, 225_792);

  /** The widest and the tallest that LTD's pictures become under that budget. */
  private static final Size MOST_RESIZED = new Size(616, 392);

  /** Whether the box lies on a picture of LTD's in this scale, or only a little beyond its edge. */
  public boolean holds(WrittenBoxes.Numbers box) {
    return switch (this) {
      case UNIT -> within(box, 1, 1);
      case RESIZED -> within(box, MOST_RESIZED.width(), MOST_RESIZED.height());
      case THOUSANDTHS -> within(box, 1000, 1000);
      case PIXELS -> true;
    };
  }

  /** Whether the box goes at most a little beyond these numbers. */
  public static boolean within(WrittenBoxes.Numbers box, double across, double down) {
    return Math.max(box.first(), box.third()) <= SLACK * across
        && Math.max(box.second(), box.fourth()) <= SLACK * down;
  }

  public Coordinates on(Size picture) {
    return switch (this) {
      case THOUSANDTHS -> Coordinates.THOUSANDTHS;
      case RESIZED -> Profile.QWEN2_5_VL.on(picture, OF_UNIVLT);
      case PIXELS -> new Coordinates(Profile.QWEN2_5_VL, picture);
      case UNIT -> Coordinates.UNIT;
    };
  }

  /** The name that users read and type. */
  public String key() {
    return name().toLowerCase(Locale.ROOT);
  }
}
