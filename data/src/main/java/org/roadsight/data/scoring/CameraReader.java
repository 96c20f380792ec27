package org.roadsight.data.scoring;

import com.google.common.base.Splitter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.roadsight.data.samples.Reference;

/** Reads which of the shown cameras a reply calls risky, by their IDs or by their places. */
final class CameraReader {
  private static final char FIRST_CAMERA = '\uE000';
  private static final String CAMERA = "[\uE000-\uE0FF]";
  private static final List<String> PLACES = List.of("first", "second", "third", "fourth", "fifth");
  private static final Pattern PLACE =
      Pattern.compile(
          "(?i)\\b(?:(first|second|third|fourth|fifth) (?:image|picture|camera|frame)"
              + "|(?:image|picture|frame) ([1-5])(?![\\w.]\\d))\\b");
  private static final Splitter CLAUSES =
      Splitter.onPattern(
          "(?i)[.!?](?:\\s|$)|[;\\n]|\\b(?:but|while|whereas|though)\\b|, (?=not\\b)"
              + "|(?<=[a-z]), (?:and )?(?=(?:camera )?"
              + CAMERA
              + ")");
  private static final Pattern REASON =
      Pattern.compile("(?is)\\b(?:because|since|due to|than|unlike)\\b.*");
  private static final Pattern ALL_CLEAR =
      Pattern.compile(
          "(?i)(?:\\b(?:no|not|none|neither|nothing|without)\\b|n['’]t\\b)[^,]{0,60}?"
              + "(?:risk|hazard|danger|concern|incident|issue|unusual|"
              + CAMERA
              + ")|(?<!not )\\b(?:is|are|looks?|seems?|appears?|:) (?:all )?(?:safe|clear|normal|fine)\\b"
              + "|risk[- ]free|^\\W*(?:none|no|nothing)\\W*$|"
              + CAMERA
              + "\\W{1,4}(?:none|no|safe|clear|normal)\\W*$");
  private static final Pattern HEDGE =
      Pattern.compile("(?i)" + CAMERA + ",? or (?:camera )?" + CAMERA);

  private CameraReader() {}

  /** Empty if it neither names one nor says that there is no risk. */
  static Optional<Reference.Cameras> read(String reply, List<String> shown) {
    String text = RiskReader.mark(reply, shown, FIRST_CAMERA);
    if (RiskReader.marked(text, shown, FIRST_CAMERA).isEmpty()) {
      text = PLACE.matcher(text).replaceAll(it -> Character.toString(FIRST_CAMERA + place(it)));
    }
    var risky = new StringBuilder();
    boolean cleared = false;
    for (String clause : CLAUSES.split(text)) {
      String claim = REASON.matcher(clause).replaceFirst("");
      if (ALL_CLEAR.matcher(claim).find()) {
        cleared = true;
      } else if (HEDGE.matcher(claim).find()) {
        return Optional.empty();
      } else {
        risky.append(claim);
      }
    }
    List<String> named = RiskReader.marked(risky.toString(), shown, FIRST_CAMERA);
    return named.isEmpty() && !cleared
        ? Optional.empty()
        : Optional.of(new Reference.Cameras(named, shown));
  }

  private static int place(MatchResult match) {
    return match.group(1) == null
        ? Integer.parseInt(match.group(2)) - 1
        : PLACES.indexOf(match.group(1).toLowerCase(Locale.ROOT));
  }
}
