package org.roadsight.data.overlap;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;

/** Penn Treebank tokens in lower case and without punctuation, as COCO's evaluation makes them. */
final class PennTokens {
  /** COCO also lists the brackets, but in capitals, so they stay. */
  private static final Set<String> DROPPED =
      Set.of("''", "'", "``", "`", ".", "?", "!", ",", ":", "-", "--", "...", ";", "");

  private final String text;
  private final StringBuilder tokens;
  private final Matcher[] matchers = new Matcher[PennRule.ALL.size()];

  private PennTokens(String text) {
    this.text = text;
    this.tokens = new StringBuilder(text.length());
  }

  /** With a space between them. */
  static String of(String text) {
    return new PennTokens(text.replace('\n', ' ') + ' ').scan();
  }

  private String scan() {
    for (int start = 0; start < text.length(); ) {
      start = text.charAt(start) == ' ' ? start + 1 : token(start);
    }
    tokens.setLength(Math.max(0, tokens.length() - 1));
    return tokens.toString().toLowerCase(Locale.ROOT);
  }

  /** Returns where it ends. Most are plain words, which need none of the rules. */
  private int token(int start) {
    int end = start;
    while ((text.charAt(end) | ' ') >= 'a' && (text.charAt(end) | ' ') <= 'z') {
      end++;
    }
    char after = text.charAt(end);
    boolean stop = (after == '.' || after == ',') && text.charAt(end + 1) == ' ';
    if (end > start && (after == ' ' || stop) && PennRule.isPlain(text, start, end)) {
      tokens.append(text, start, end).append(' ');
      return end + (stop ? 2 : 1);
    }
    return byRule(start);
  }

  /** The rule that sees furthest wins, and the earlier of two that see as far. */
  private int byRule(int start) {
    int furthest = start;
    int end = start + 1;
    String token = "";
    for (int index = 0; index < matchers.length; index++) {
      PennRule rule = PennRule.ALL.get(index);
      if (!rule.mayStartWith(text.charAt(start))) {
        continue;
      }
      if (matchers[index] == null) {
        matchers[index] = rule.pattern().matcher(text);
      }
      Matcher match =
          matchers[index].region(start, Math.min(text.length(), start + PennRule.REACH));
      if (match.lookingAt() && match.end() > furthest) {
        furthest = match.end();
        end = match.end(match.groupCount());
        token = rule.spelling().apply(text.substring(start, end));
      }
    }
    if (!DROPPED.contains(token)) {
      tokens.append(token).append(' ');
    }
    return end;
  }
}
