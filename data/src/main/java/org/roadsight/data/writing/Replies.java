package org.roadsight.data.writing;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.roadsight.core.chat.Reply;
import org.roadsight.data.scoring.Words;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Takes from a writer's reply what can be used, and says what is wrong where nothing can. */
public final class Replies {
  private static final JsonMapper LENIENT =
      JsonMapper.builder()
          .enable(
              JsonReadFeature.ALLOW_SINGLE_QUOTES,
              JsonReadFeature.ALLOW_TRAILING_COMMA,
              JsonReadFeature.ALLOW_UNQUOTED_PROPERTY_NAMES,
              JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS,
              JsonReadFeature.ALLOW_JAVA_COMMENTS)
          .disable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .build();
  private static final int MOST_OBJECTS = 200;
  private static final Pattern REFUSAL =
      Pattern.compile(
          "^(?:sorry|i (?:m|am) (?:sorry|afraid|unable|not able)|i (?:ca|can|wo|will) not"
              + "|i apologi[sz]e|as an ai|unfortunately)\\b");
  private static final Pattern DECORATION =
      Pattern.compile("(?i)^\\W*(?:here is[^:\\n]*|(?:\\w+ )?caption|answer):|```\\w*|\\*\\*");
  private static final Pattern YES_OR_NO =
      Pattern.compile(
          "(?i)^\\W*(?:(yes|true)(?!\\s*(?:or|and|/)\\s*no)|no|false)(?:\\s*[^\\w\\s]|\\s*$)");

  private Replies() {}

  /** The text without fences, headings or an unfinished last sentence. */
  public static Optional<String> prose(Reply reply) {
    String text = Prose.tidy(DECORATION.matcher(reply.text().strip()).replaceAll(""));
    if (text.startsWith("{") || text.startsWith("[")) {
      return objects(text, "caption").stream()
          .map(it -> Prose.tidy(it.path("caption").asString("")))
          .filter(it -> !it.isEmpty())
          .findFirst();
    }
    if (reply.finish() == Reply.Finish.LENGTH) {
      List<String> whole =
          Prose.sentences(text).stream().filter(it -> it.matches(".*[.!?]")).toList();
      text = String.join(" ", whole);
    }
    return Optional.of(text.replaceFirst("^\"([^\"]*)\"$", "$1"))
        .filter(it -> !Prose.contentWords(it).isEmpty() && !refuses(it));
  }

  /** The verdict with which a text opens. The "no" of "No one can tell" is none. */
  public static Optional<Boolean> yesOrNo(String text) {
    return YES_OR_NO
        .matcher(DECORATION.matcher(text).replaceAll(""))
        .results()
        .findFirst()
        .map(it -> it.group(1) != null);
  }

  /**
   * Every whole JSON object with this key, wherever it stands: in a fence, after a preamble, or in
   * a list that was cut off.
   */
  public static List<JsonNode> objects(String text, String key) {
    List<JsonNode> found = new ArrayList<>();
    int start = text.indexOf('{');
    for (int tries = 0; start >= 0 && tries < MOST_OBJECTS; tries++) {
      int end = start + 1;
      try (JsonParser parser = LENIENT.createParser(text.substring(start))) {
        found.addAll(LENIENT.readTree(parser).findParents(key));
        end = start + (int) parser.currentLocation().getCharOffset();
      } catch (JacksonException _) {
        // Whole objects may lie inside this broken one.
      }
      start = text.indexOf('{', end);
    }
    return found;
  }

  /** Why nothing could be taken from a reply that should have been {@code expected}. */
  public static String trouble(Reply reply, String expected) {
    if (reply.finish() == Reply.Finish.FAILED) {
      return reply.failure();
    }
    if (refuses(reply.text())) {
      return "the writer refused";
    }
    if (reply.finish() == Reply.Finish.LENGTH) {
      return "the reply was cut off";
    }
    return reply.text().isBlank() ? "the reply was empty" : "the reply was not " + expected;
  }

  private static boolean refuses(String text) {
    return REFUSAL.matcher(Words.of(text).toString()).find();
  }
}
