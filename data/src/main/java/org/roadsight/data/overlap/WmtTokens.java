package org.roadsight.data.overlap;

import com.google.common.base.CharMatcher;

/** The tokens of WMT's scorer, version 13a, which Hugging Face's BLEU uses. Case is kept. */
final class WmtTokens {
  private static final CharMatcher ALONE =
      CharMatcher.anyOf("!\"#$%&()*+/:;<=>?@[\\]^_`{|}~").precomputed();

  private WmtTokens() {}

  /** With one or more spaces between them. */
  static String of(String written) {
    String text =
        written
            .replace("<skipped>", "")
            .replace("-\n", "")
            .replace("&quot;", "\"")
            .replace("&amp;", "&")
            .replace("&lt;", "<")
            .replace("&gt;", ">");
    var tokens = new StringBuilder(text.length() * 5 / 4);
    boolean afterLoneMark = false;
    for (int index = 0; index < text.length(); index++) {
      char next = text.charAt(index);
      boolean mark = next == '.' || next == ',';
      // The scorer looks at pairs that do not overlap, so in ".." only the first is seen this way.
      afterLoneMark = mark && !afterLoneMark && !isDigit(text, index - 1);
      if (afterLoneMark
          || (mark && !isDigit(text, index + 1))
          || (next == '-' && isDigit(text, index - 1))
          || ALONE.matches(next)) {
        tokens.append(' ').append(next).append(' ');
      } else {
        tokens.append(CharMatcher.whitespace().matches(next) ? ' ' : next);
      }
    }
    return tokens.toString();
  }

  private static boolean isDigit(String text, int index) {
    return index >= 0
        && index < text.length()
        && text.charAt(index) >= '0'
        && text.charAt(index) <= '9';
  }
}
