package org.roadsight.data.scoring;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Finds where a reply refuses or will not commit itself. Such words hold denials, and must never
 * pass for "there is none".
 */
final class Hedges {
  private static final String PICTURE = "(?:image|picture|photo)s?";

  /** Vehicles that are unable to move are no refusal. */
  private static final String OF_TRAFFIC =
      "(?! (?:move|pass|proceed|drive|go|continue|stop|overtake|cross|turn)\\b)";

  private static final String REFUSES =
      "\\b(?:not (?:sure|certain)|(?:not possible|not able|unable|impossible)(?: to)?+"
          + OF_TRAFFIC
          + "|not (?:be )?(?:tell|know|say|answer|determined?)"
          + "|(?:can?|could) not (?:help|assist|provide|assess|analy[sz]e|evaluate|process|count)"
          + "|not (?:see|view|open|access) (?:the |this |these |any |an |your )?"
          + PICTURE
          + "|no "
          + PICTURE
          + " (?:\\w+ ){0,2}(?:provided|attached|uploaded))";
  private static final Pattern REFUSAL = Pattern.compile(REFUSES);
  private static final Pattern REFUSAL_OR_RANGE =
      Pattern.compile(REFUSES + "|\\b\\d+ (?:or|to|-|–) \\d+");
  private static final Pattern BOTH_WAYS =
      Pattern.compile("\\byes (?:or |and |[.,] )?no(?: \\.|$)");

  /** Every hedge has one of these. Looking for them is faster than matching. */
  private static final Set<String> SIGNS =
      Set.of("not", "or", "to", "-", "–", "provided", "attached", "uploaded");

  private static final Set<String> ENDS_OF_CLAUSE =
      Set.of(
          ".",
          ";",
          "!",
          "?",
          "\n",
          "but",
          "so",
          "because",
          "since",
          "as",
          "although",
          "though",
          "however",
          "therefore");

  private Hedges() {}

  static boolean saysYesAndNo(Words words) {
    return words.list().contains("yes")
        && words.list().contains("no")
        && BOTH_WAYS.matcher(words.toString()).find();
  }

  /** "2 or 3" hedges only where a number is the answer. */
  static boolean in(Words words, boolean numberAsked) {
    return !Collections.disjoint(SIGNS, words.list())
        && (numberAsked ? REFUSAL_OR_RANGE : REFUSAL).matcher(words.toString()).find();
  }

  /** Without the clauses that hedge. */
  static Words firmPart(Words words, boolean numberAsked) {
    List<String> firm = new ArrayList<>();
    int start = 0;
    for (int end = 0; end <= words.size(); end++) {
      if (end == words.size() || ENDS_OF_CLAUSE.contains(words.at(end))) {
        var clause = new Words(words.list().subList(start, end));
        if (!in(clause, numberAsked)) {
          firm.addAll(clause.list());
          firm.add(".");
        }
        start = end + 1;
      }
    }
    return new Words(firm);
  }
}
