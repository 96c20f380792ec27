package org.roadsight.data.scoring;

import com.google.common.primitives.Doubles;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * The boxes that LTD's script finds in a text. It tries the whole text as data, then every word
 * that has a box after it, then the first bare box. Boxes of another class vanish. So does a box on
 * which the script would crash.
 */
final class AuthorsBoxes {
  private static final String BOX = "bbox_2d";
  private static final String NUMBERS =
      "\\[\\s*+([\\d.]++),\\s*+([\\d.]++),\\s*+([\\d.]++),\\s*+([\\d.]++)\\s*+]";
  private static final Pattern NAMED = Pattern.compile("(?U)(?<!\\w)(\\w++)\\s*+" + NUMBERS);
  private static final Pattern BARE = Pattern.compile(NUMBERS);
  private static final Pattern FENCE = Pattern.compile("\\A```[a-zA-Z]*+\\n?|\\n?```\\z");

  /** JSON, and Python's literals as far as they hold boxes. */
  private static final JsonMapper LITERALS =
      JsonMapper.builder()
          .enable(JsonReadFeature.ALLOW_SINGLE_QUOTES, JsonReadFeature.ALLOW_TRAILING_COMMA)
          .enable(JsonReadFeature.ALLOW_LEADING_DECIMAL_POINT_FOR_NUMBERS)
          .enable(JsonReadFeature.ALLOW_TRAILING_DECIMAL_POINT_FOR_NUMBERS)
          .build();

  private static final Pattern TUPLE = Pattern.compile("(?<=:)\\s*+\\(([-\\d.,\\s]++)\\)");

  private AuthorsBoxes() {}

  static List<double[]> in(String text, String kind) {
    String stripped = text.strip();
    String bare =
        stripped.startsWith("```") ? FENCE.matcher(stripped).replaceAll("").strip() : stripped;
    return asData(bare, kind).orElseGet(() -> asProse(bare, kind)).stream()
        .filter(box -> box.length == 4)
        .toList();
  }

  private static Optional<List<double[]>> asData(String text, String kind) {
    JsonNode data;
    try {
      data = LITERALS.readTree(TUPLE.matcher(text).replaceAll("[$1]"));
    } catch (JacksonException prose) {
      return Optional.empty();
    }
    if (data.isArray() && data.size() == 4 && data.valueStream().allMatch(JsonNode::isNumber)) {
      return Optional.of(List.of(numbers(data.valueStream().map(JsonNode::asString))));
    }
    List<JsonNode> objects =
        (data.isArray() ? data.valueStream() : Stream.of(data)).filter(it -> it.has(BOX)).toList();
    if (objects.isEmpty() && !data.isObject()) {
      return Optional.empty();
    }
    return Optional.of(
        objects.stream()
            .filter(it -> !it.has("label") || kind.equals(it.path("label").stringValue(null)))
            .map(it -> numbers(it.path(BOX).valueStream().map(number -> number.asString(""))))
            .toList());
  }

  private static List<double[]> asProse(String text, String kind) {
    List<MatchResult> named = NAMED.matcher(text).results().toList();
    return named.isEmpty()
        ? BARE.matcher(text).results().limit(1).map(it -> numbers(it, 1)).toList()
        : named.stream().filter(it -> it.group(1).equals(kind)).map(it -> numbers(it, 2)).toList();
  }

  private static double[] numbers(MatchResult match, int first) {
    return numbers(IntStream.range(first, first + 4).mapToObj(match::group));
  }

  private static double[] numbers(Stream<String> words) {
    return words.map(Doubles::tryParse).filter(Objects::nonNull).mapToDouble(it -> it).toArray();
  }
}
