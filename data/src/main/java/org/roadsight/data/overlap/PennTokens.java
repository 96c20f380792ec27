package org.roadsight.data.overlap;

import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;

/**
 * Penn Treebank tokens in lower case and without punctuation, as COCO's evaluation makes them. The
 * rules run once for each distinct run of text between spaces. Any thread may use it.
 */
final class PennTokens {
  /** COCO also lists the brackets, but in capitals, so they stay. */
  private static final Set<String> DROPPED =
      Set.of("''", "'", "``", "`", ".", "?", "!", ",", ":", "-", "--", "...", ";", "");

  private final Map<String, String> known = new ConcurrentHashMap<>();

  /** With a space between them. */
  String of(String written) {
    String text = written.replace('\n', ' ');
    var tokens = new StringBuilder(text.length() + 1);
    boolean mayHaveTag = text.contains("<");
    for (int start = 0, end; start < text.length(); start = end + 1) {
      end = mayHaveTag ? text.length() : endOfRun(text, start);
      String run = text.substring(start, end);
      String found = known.get(run);
      tokens.append(found != null ? found : known.computeIfAbsent(run, PennTokens::scan));
    }
    return tokens.substring(0, Math.max(0, tokens.length() - 1));
  }

  /** The first space that no rule looks beyond, as one does in "1 1/2", "No. 5" or "A. The". */
  private static int endOfRun(String text, int start) {
    for (int space = text.indexOf(' ', start); space >= 0; space = text.indexOf(' ', space + 1)) {
      if (space == start || space + 1 == text.length()) {
        return space;
      }
      char before = text.charAt(space - 1);
      char after = text.charAt(space + 1);
      boolean inNumber =
          Character.isDigit(after) && (Character.isDigit(before) || before == ')' || before == '.');
      boolean afterInitial =
          (before == '.' || before == ' ')
              && (space < 3 || before == ' ' || !Character.isLetter(text.charAt(space - 3)));
      if (!inNumber && !afterInitial) {
        return space;
      }
    }
    return text.length();
  }

  /** Each token with a space after it. The rule that sees furthest wins, else the earlier. */
  private static String scan(String run) {
    String text = run + ' ';
    var tokens = new StringBuilder();
    for (int start = 0; start < run.length(); ) {
      int furthest = start;
      int end = start + 1;
      String token = "";
      for (PennRule rule : PennRule.ALL) {
        if (rule.mayStartWith(text.charAt(start))) {
          Matcher match = rule.pattern().matcher(text);
          match.region(start, Math.min(text.length(), start + PennRule.REACH));
          if (match.lookingAt() && match.end() > furthest) {
            furthest = match.end();
            end = match.end(match.groupCount());
            token = rule.spelling().apply(text.substring(start, end));
          }
        }
      }
      if (!DROPPED.contains(token)) {
        tokens.append(token).append(' ');
      }
      start = end;
    }
    return tokens.toString().toLowerCase(Locale.ROOT);
  }
}
