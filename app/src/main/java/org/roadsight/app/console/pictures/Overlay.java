package org.roadsight.app.console.pictures;

import java.util.List;
import org.roadsight.core.picture.Box;

/**
 * A picture with named boxes on it, shown by {@code {{#overlay}}{{>
 * ../pictures/overlay}}{{/overlay}}}. It is as wide as what holds it.
 *
 * @param url of any picture, such as {@link PicturesArea#picture} gives
 * @param alt what the picture is, for those who cannot see it
 */
public record Overlay(String url, String alt, List<Mark> marks) {
  /** Of all divisions of the colour wheel, this one best tells the common road users apart. */
  private static final int HUES = 417;

  /**
   * One box. Its name may be empty.
   *
   * @param look CSS classes: a hue such as "truth" or "tuned" in the place of the name's own
   *     colour, and "dashed" for what a machine has proposed
   */
  public record Mark(String name, Box box, String look) {
    public Mark(String name, Box box) {
      this(name, box, "");
    }

    public String colour() {
      return colourOf(name);
    }

    public String left() {
      return percent(box.x1());
    }

    public String top() {
      return percent(box.y1());
    }

    public String width() {
      return percent(box.x2() - box.x1());
    }

    public String height() {
      return percent(box.y2() - box.y1());
    }

    /** At the picture's top there is no room for the name above the box. */
    public boolean nameInside() {
      return box.y1() < 0.06;
    }
  }

  /** A class has one colour on every page. */
  public static String colourOf(String name) {
    return "oklch(0.8 0.2 " + Math.floorMod(name.hashCode(), HUES) * 360 / HUES + ")";
  }

  private static String percent(double share) {
    return Math.round(share * 10_000) / 100.0 + "%";
  }
}
