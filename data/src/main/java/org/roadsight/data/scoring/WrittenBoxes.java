package org.roadsight.data.scoring;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.roadsight.core.chat.Coordinates;
import org.roadsight.core.picture.Box;

/** Finds the boxes in a reply: lists, pairs of corners, named coordinates, JSON or bare numbers. */
public final class WrittenBoxes {
  /** A number, but not the digit in "x1" or "bbox_2d", after an optional name as in "x1=". */
  private static final String NUMBER =
      "(?:\"?(?:[xy]_?(?:[12]|min|max)|left|top|right|bottom)\"? ?[:=] ?)?"
          + "(?<![\\w.])(-?(?:\\d{1,9}+(?:\\.\\d{1,20}+)?+|\\.\\d{1,20}+))%?";

  private static final String PAIR = NUMBER + "[,\\s]{1,40}+" + NUMBER;
  private static final Pattern BOX =
      Pattern.compile(
          "%1$s[,\\s]{1,40}+%1$s|[(\\[]%1$s[)\\]][a-z,\\s-]{0,20}+[(\\[]%1$s".formatted(PAIR),
          Pattern.CASE_INSENSITIVE);

  /** Four numbers as they are written, from the start of the first to the end of the last. */
  public record Numbers(
      int start, int end, double first, double second, double third, double fourth) {
    public Box box(Coordinates coordinates) {
      return coordinates.read(first, second, third, fourth);
    }
  }

  private WrittenBoxes() {}

  /** Where a text has boxes, whatever their scale. */
  public static List<Numbers> numbers(String text) {
    return BOX.matcher(text).results().map(WrittenBoxes::numbers).toList();
  }

  /** In a reply that was cut off, a box at the very end may lack digits, and is left out. */
  public static List<Box> in(String text, boolean cutOff, Coordinates coordinates) {
    return BOX.matcher(text)
        .results()
        .filter(match -> !cutOff || match.end() < text.length() - (text.endsWith(".") ? 1 : 0))
        .map(match -> numbers(match).box(coordinates))
        .toList();
  }

  /** The text with each box's numbers in other coordinates, and spelled as it was. */
  static String renumbered(String text, Coordinates from, Coordinates to) {
    var result = new StringBuilder();
    int done = 0;
    for (MatchResult match : BOX.matcher(text).results().toList()) {
      int group = firstGroup(match);
      for (String number : to.numbers(numbers(match).box(from))) {
        result.append(text, done, match.start(group)).append(number);
        done = match.end(group++);
      }
    }
    return result.append(text, done, text.length()).toString();
  }

  /** Only a box in brackets is taken out, as four bare numbers may be counts. */
  static String without(String text) {
    return text.contains("[") || text.contains("(") ? BOX.matcher(text).replaceAll(" ") : text;
  }

  private static int firstGroup(MatchResult match) {
    return match.start(1) >= 0 ? 1 : 5;
  }

  private static Numbers numbers(MatchResult match) {
    int first = firstGroup(match);
    return new Numbers(
        match.start(first),
        match.end(first + 3),
        Double.parseDouble(match.group(first)),
        Double.parseDouble(match.group(first + 1)),
        Double.parseDouble(match.group(first + 2)),
        Double.parseDouble(match.group(first + 3)));
  }
}
