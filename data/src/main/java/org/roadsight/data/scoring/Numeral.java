package org.roadsight.data.scoring;

import java.util.ArrayList;
import java.util.List;

/** A number in a text, and where it is written. The digit in "x1" or "bbox_2d" is not one. */
record Numeral(int start, int end, double value) {
  /** A double holds this many digits exactly, so that one division rounds the number rightly. */
  private static final int EXACT_DIGITS = 15;

  private static final int MOST_CHARACTERS = 32;

  static List<Numeral> in(String text) {
    List<Numeral> found = new ArrayList<>();
    for (int at = 0; at < text.length(); at++) {
      if (isDigit(text, at)) {
        int start = at > 0 && text.charAt(at - 1) == '.' ? at - 1 : at;
        int end = digitsEnd(text, at);
        if (start == at && text.startsWith(".", end) && isDigit(text, end + 1)) {
          end = digitsEnd(text, end + 1);
        }
        if (!continuesWord(text, start) && end - start <= MOST_CHARACTERS) {
          boolean negative = text.startsWith("-", start - 1) && !continuesWord(text, start - 1);
          double size = size(text, start, end);
          found.add(negative ? new Numeral(start - 1, end, -size) : new Numeral(start, end, size));
        }
        at = end;
      }
    }
    return found;
  }

  static int digitsEnd(String text, int start) {
    int end = start;
    while (isDigit(text, end)) {
      end++;
    }
    return end;
  }

  static boolean isDigit(String text, int at) {
    return at >= 0 && at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9';
  }

  private static boolean continuesWord(String text, int at) {
    char before = at == 0 ? ' ' : text.charAt(at - 1);
    return before == '.' || before == '_' || (before < 128 && Character.isLetterOrDigit(before));
  }

  private static double size(String text, int start, int end) {
    if (end - start > EXACT_DIGITS) {
      return Double.parseDouble(text.substring(start, end));
    }
    long digits = 0;
    long divisor = 0;
    for (int at = start; at < end; at++) {
      if (text.charAt(at) == '.') {
        divisor = 1;
      } else {
        digits = 10 * digits + text.charAt(at) - '0';
        divisor *= 10;
      }
    }
    return (double) digits / Math.max(1, divisor);
  }
}
