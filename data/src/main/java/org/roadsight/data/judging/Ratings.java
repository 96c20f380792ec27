package org.roadsight.data.judging;

import static java.util.regex.Pattern.CASE_INSENSITIVE;

import java.util.Optional;
import java.util.OptionalDouble;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the rating in a judge's reply. A number that is merely mentioned is not one. */
final class Ratings {
  /** "0.8", "0,8", "8/10", "8 out of 10" or "80%", but no end of a range such as "0 to 1". */
  private static final String RATING =
      "(-?+(?:\\d{1,9}+(?:[.,]\\d{1,20}+)?+|\\.\\d{1,20}+))(?! ?(?:-|–|to|or) ?\\d)"
          + "(?: ?(?:/|out of) ?(\\d{1,3}+(?:\\.0)?+)| ?(%))?+";

  private static final Pattern BRACKETED = Pattern.compile("\\[\\[ ?" + RATING + " ?]]");
  private static final Pattern LABELLED =
      Pattern.compile(
          "\\b(?:score|rating|mark|grade)(?: is| of)?+[\\s*_\"':=\\[(]{1,12}+" + RATING,
          CASE_INSENSITIVE);
  private static final Pattern OPENING =
      Pattern.compile("\\A[\\s*_`\"]*+" + RATING + "[*_`\".]*+ *+(?:\\R|\\z|[-–—:(])");

  /** "0.8. It agrees", which "1. It agrees" may not be. */
  private static final Pattern OPENING_DECIMAL =
      Pattern.compile("\\A\\s*+(?=[01]\\.\\d)" + RATING + "[.,]?+ [A-Z]");

  private static final Pattern CLOSING =
      Pattern.compile("\\R[ *_`]{0,12}+" + RATING + "[\\s*_`.]{0,12}+\\z");
  private static final Pattern NUMBER =
      Pattern.compile("[-+]?(?:\\d*+\\.\\d++|\\d++)(?:[eE][-+]?\\d++)?");

  private static final Pattern QUOTATION =
      Pattern.compile("[\"“`][^\"“”`\\n]{1,300}+[\"”`]|(?<!\\w)['‘][^'‘’\\n]{1,300}+['’]");

  private Ratings() {}

  /**
   * Empty if there is none, or it is off the scale. The form that the rubric asks for goes first.
   */
  static OptionalDouble read(String reply, Hearing hearing) {
    String text = QUOTATION.matcher(reply).replaceAll(it -> withoutClaim(it.group(), hearing));
    return last(OPENING, text)
        .filter(_ -> hearing.rubric() == Rubric.GPT_SCORE)
        .or(() -> last(BRACKETED, text).filter(_ -> hearing.rubric().isCoda()))
        .or(() -> last(LABELLED, text))
        .or(() -> last(BRACKETED, text))
        .or(() -> last(CLOSING, text))
        .or(() -> last(OPENING, text))
        .or(() -> last(OPENING_DECIMAL, text))
        .map(match -> value(match, hearing.rubric()))
        .orElse(OptionalDouble.empty());
  }

  /** CODA-LM's rule. */
  static OptionalDouble inBrackets(String reply, Rubric rubric) {
    return last(BRACKETED, reply).map(it -> value(it, rubric)).orElse(OptionalDouble.empty());
  }

  /** UniVLT's rule. */
  static OptionalDouble firstNumber(String reply) {
    return NUMBER
        .matcher(reply)
        .results()
        .mapToDouble(it -> Double.parseDouble(it.group()))
        .findFirst();
  }

  /** An answer may state its own score, and the judge may quote that. */
  private static String withoutClaim(String quotation, Hearing hearing) {
    String quoted = quotation.substring(1, quotation.length() - 1);
    boolean claim = BRACKETED.matcher(quoted).find() || LABELLED.matcher(quoted).find();
    return claim && hearing.answer().contains(quoted) ? "" : Matcher.quoteReplacement(quotation);
  }

  private static Optional<MatchResult> last(Pattern pattern, String text) {
    return pattern.matcher(text).results().reduce((_, later) -> later);
  }

  private static OptionalDouble value(MatchResult match, Rubric rubric) {
    double value = Double.parseDouble(match.group(1).replace(',', '.'));
    if (match.group(2) != null) {
      value = value * rubric.highest / Double.parseDouble(match.group(2));
    } else if (match.group(3) != null) {
      value = value * rubric.highest / 100;
    }
    return value >= rubric.lowest && value <= rubric.highest
        ? OptionalDouble.of(value)
        : OptionalDouble.empty();
  }
}
