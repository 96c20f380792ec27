package org.roadsight.data.formats.writing;

import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.picture.Box;
import org.roadsight.core.picture.Size;
import org.roadsight.data.formats.Entry.NamedBox;

/**
 * One picture of a set that is being written.
 *
 * @param part train, val, test or incomplete; empty in a set without a split
 * @param name its path below the part's folder, with forward slashes
 * @param boxes null if nobody has looked, which is not the same as finding none
 */
public record Page(String part, String name, Size size, @Nullable List<NamedBox> boxes) {
  public String belowImages() {
    return part.isEmpty() ? name : part + "/" + name;
  }

  /** Its path in the set. */
  public String file() {
    return "images/" + belowImages();
  }

  public List<NamedBox> boxesOrNone() {
    return requireNonNullElse(boxes, List.of());
  }

  /** To a ten-thousandth of a pixel. */
  Pixels inPixels(Box box) {
    return new Pixels(
        round(box.x1() * size.width()), round(box.y1() * size.height()),
        round(box.x2() * size.width()), round(box.y2() * size.height()));
  }

  record Pixels(BigDecimal left, BigDecimal top, BigDecimal right, BigDecimal bottom) {}

  private static BigDecimal round(double value) {
    return BigDecimal.valueOf(Math.round(value * 10_000), 4);
  }
}
