package org.roadsight.core.chat;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import org.roadsight.core.picture.Box;
import org.roadsight.core.picture.Size;

/**
 * A profile on one picture: the only place where a box becomes text, or numbers a box.
 *
 * @param picture for a profile in pixels, its size as the model sees it
 */
public record Coordinates(Profile profile, Size picture) {
  private static final Size ANY = new Size(1, 1);

  // These three are the same on every picture.
  public static final Coordinates PERCENT = new Coordinates(Profile.PERCENT, ANY);
  public static final Coordinates UNIT = new Coordinates(Profile.UNIT, ANY);
  public static final Coordinates THOUSANDTHS = new Coordinates(Profile.THOUSANDTHS, ANY);

  /** Where the picture starts along an axis, and how long it is, in the model's numbers. */
  private record Axis(double start, double length, int decimals) {
    String write(double share) {
      return BigDecimal.valueOf(start + share * length)
          .setScale(decimals, RoundingMode.HALF_UP)
          .toPlainString();
    }

    double read(double number) {
      return (number - start) / length;
    }
  }

  /** Whether the numbers in a reply can be taken for boxes. */
  public boolean areKnown() {
    return profile != Profile.UNKNOWN;
  }

  /** The form as a question states it: "[x1,y1,x2,y2] from 0 to 100". */
  public String boxForm() {
    return profile.spelling.pattern
        + switch (profile.scale) {
          case PERCENT -> " from 0 to 100";
          case UNIT, UNIT_OF_SQUARE -> " from 0 to 1";
          case THOUSANDTHS -> " from 0 to 1000";
          case PIXELS -> " in pixels of the " + picture + " picture";
        };
  }

  public String write(Box box) {
    Axis x = axis(picture.width());
    Axis y = axis(picture.height());
    return profile
        .spelling
        .pattern
        .replace("x1", x.write(box.x1()))
        .replace("y1", y.write(box.y1()))
        .replace("x2", x.write(box.x2()))
        .replace("y2", y.write(box.y2()));
  }

  /** The four numbers that {@link #write} writes, in its order. */
  public List<String> numbers(Box box) {
    Axis x = axis(picture.width());
    Axis y = axis(picture.height());
    return profile.spelling == Profile.Spelling.Y_FIRST
        ? List.of(y.write(box.y1()), x.write(box.x1()), y.write(box.y2()), x.write(box.x2()))
        : List.of(x.write(box.x1()), y.write(box.y1()), x.write(box.x2()), y.write(box.y2()));
  }

  /** Whether both give every box the same numbers in the same order, however they are spelled. */
  public boolean agreesWith(Coordinates other) {
    return axis(picture.width()).equals(other.axis(other.picture.width()))
        && axis(picture.height()).equals(other.axis(other.picture.height()))
        && (profile.spelling == Profile.Spelling.Y_FIRST)
            == (other.profile.spelling == Profile.Spelling.Y_FIRST);
  }

  /** The box that four numbers stand for, in the order of the reply, clipped to the picture. */
  public Box read(double first, double second, double third, double fourth) {
    Axis x = axis(picture.width());
    Axis y = axis(picture.height());
    return profile.spelling == Profile.Spelling.Y_FIRST
        ? Box.clipped(x.read(second), y.read(first), x.read(fourth), y.read(third))
        : Box.clipped(x.read(first), y.read(second), x.read(third), y.read(fourth));
  }

  private Axis axis(int pixels) {
    double ofSquare = (double) pixels / Math.max(picture.width(), picture.height());
    return switch (profile.scale) {
      case PERCENT -> new Axis(0, 100, 0);
      case UNIT -> new Axis(0, 1, 2);
      case UNIT_OF_SQUARE -> new Axis((1 - ofSquare) / 2, ofSquare, 2);
      case THOUSANDTHS -> new Axis(0, 1000, 0);
      case PIXELS -> new Axis(0, pixels, 0);
    };
  }
}
