package org.roadsight.data.published;

import com.google.common.base.Ascii;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.roadsight.data.text.JsonRecords;
import tools.jackson.databind.JsonNode;

/** A question and its answer, from a list of turns. */
record Exchange(String question, String answer) {
  private static final Pattern PICTURE_TAG = Pattern.compile("<image>\\s*+");
  private static final Pattern ASKER = Pattern.compile("human|user|.*question.*");
  private static final Pattern ANSWERER =
      Pattern.compile("assistant|.*(answer|gpt|qwen|deepseek).*");

  /**
   * Pairs turns by their speakers, or by their places where the speaker is a name that does not
   * tell. A question that nobody answers gets an empty answer, so that it is not lost unseen.
   */
  static List<Exchange> in(JsonNode turns) {
    List<Exchange> exchanges = new ArrayList<>();
    boolean waiting = false;
    for (JsonNode turn : turns) {
      String speaker = Ascii.toLowerCase(either(turn, "from", "role"));
      String text = either(turn, "value", "content");
      if (turn.has("Question")) {
        exchanges.add(of(either(turn, "Question"), either(turn, "Answer")));
        waiting = false;
      } else if (waiting && !ASKER.matcher(speaker).matches()) {
        exchanges.add(of(exchanges.removeLast().question(), text));
        waiting = false;
      } else if (!text.isEmpty()
          && !speaker.equals("system")
          && !answersOnly(speaker, turn, turns)) {
        exchanges.add(of(text, ""));
        waiting = true;
      }
    }
    return exchanges;
  }

  /** A model that wrote both turns of each pair is named in the first turn too. */
  private static boolean answersOnly(String speaker, JsonNode turn, JsonNode turns) {
    return ANSWERER.matcher(speaker).matches()
        && !ASKER.matcher(speaker).matches()
        && !turn.path("from").equals(turns.path(0).path("from"));
  }

  private static Exchange of(String question, String answer) {
    return new Exchange(PICTURE_TAG.matcher(question).replaceAll("").strip(), answer);
  }

  private static String either(JsonNode turn, String... keys) {
    for (String key : keys) {
      if (turn.hasNonNull(key)) {
        return JsonRecords.text(turn.get(key));
      }
    }
    return "";
  }
}
