package org.roadsight.data.scoring;

import static java.util.regex.Pattern.CASE_INSENSITIVE;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.roadsight.core.chat.Coordinates;
import org.roadsight.core.picture.Box;

/** Finds the boxes in a reply: lists, pairs of corners, named coordinates, JSON or bare numbers. */
public final class WrittenBoxes {
  /** What may stand before a number, as in "x1=". */
  private static final String NAME =
      "(?:\"?(?:[xy]_?(?:[12]|min|max)|left|top|right|bottom)\"? ?[:=] ?)?";

  private static final Pattern IN_LIST =
      Pattern.compile("%?[,\\s]{1,40}+" + NAME, CASE_INSENSITIVE);
  private static final Pattern BETWEEN_CORNERS =
      Pattern.compile("%?[)\\]][a-z,\\s-]{0,20}+[(\\[]" + NAME, CASE_INSENSITIVE);
  private static final Pattern BEFORE_CORNER =
      Pattern.compile("[(\\[]" + NAME + "$", CASE_INSENSITIVE);
  private static final int LONGEST_NAME = 12;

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
    List<Numbers> boxes = new ArrayList<>();
    fours(text).forEach(four -> boxes.add(numbers(four)));
    return boxes;
  }

  /** In a reply that was cut off, a box at the very end may lack digits, and is left out. */
  public static List<Box> in(String text, boolean cutOff, Coordinates coordinates) {
    List<Numbers> boxes = numbers(text);
    boxes.removeIf(it -> cutOff && it.end() >= text.length() - (text.endsWith(".") ? 1 : 0));
    return List.copyOf(Lists.transform(boxes, it -> it.box(coordinates)));
  }

  /** The text with each box's numbers in other coordinates, and spelled as it was. */
  static String renumbered(String text, Coordinates from, Coordinates to) {
    return replaced(text, box -> to.numbers(box.box(from)));
  }

  /** Only a box in brackets is taken out, as four bare numbers may be counts. */
  static String without(String text) {
    return text.contains("[") || text.contains("(")
        ? replaced(text, _ -> List.of("", "", "", ""))
        : text;
  }

  private static String replaced(String text, Function<Numbers, List<String>> replacements) {
    var result = new StringBuilder();
    int done = 0;
    for (List<Numeral> four : fours(text)) {
      Iterator<String> others = replacements.apply(numbers(four)).iterator();
      for (Numeral numeral : four) {
        result.append(text, done, numeral.start()).append(others.next());
        done = numeral.end();
      }
    }
    return result.append(text, done, text.length()).toString();
  }

  private static List<List<Numeral>> fours(String text) {
    List<Numeral> all = Numeral.in(text);
    List<List<Numeral>> fours = new ArrayList<>();
    for (int first = 0; first + 4 <= all.size(); ) {
      List<Numeral> four = all.subList(first, first + 4);
      boolean box =
          inList(text, four, 0)
              && inList(text, four, 2)
              && (inList(text, four, 1) || areCorners(text, four));
      if (box) {
        fours.add(four);
      }
      first += box ? 4 : 1;
    }
    return fours;
  }

  private static boolean inList(String text, List<Numeral> four, int index) {
    String gap = gapAfter(text, four, index);
    return gap.equals(", ") || gap.equals(",") || IN_LIST.matcher(gap).matches();
  }

  private static boolean areCorners(String text, List<Numeral> four) {
    int start = four.getFirst().start();
    return BETWEEN_CORNERS.matcher(gapAfter(text, four, 1)).matches()
        && BEFORE_CORNER.matcher(text).region(Math.max(0, start - LONGEST_NAME), start).find();
  }

  private static String gapAfter(String text, List<Numeral> four, int index) {
    return text.substring(four.get(index).end(), four.get(index + 1).start());
  }

  private static Numbers numbers(List<Numeral> four) {
    return new Numbers(
        four.getFirst().start(),
        four.getLast().end(),
        four.get(0).value(),
        four.get(1).value(),
        four.get(2).value(),
        four.get(3).value());
  }
}
