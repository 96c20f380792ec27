package org.roadsight.data.text;

import static java.util.Objects.requireNonNullElse;

import com.google.common.primitives.Doubles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Reads JSON of any length, a part at a time, as Python and people write it. */
public final class JsonFile {
  private static final JsonMapper MAPPER =
      JsonMapper.builder()
          .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS, JsonReadFeature.ALLOW_TRAILING_COMMA)
          .disable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .build();

  /**
   * A value in the outermost object or, if that value is an array, one of its elements.
   *
   * @param key empty for the elements of an outermost array
   */
  public record Part(String key, JsonNode value, Place place) {}

  private JsonFile() {}

  /**
   * Hands over the keys of the outermost object, or of the first object in an outermost array,
   * until {@code more} returns false.
   */
  public static void keys(Path file, Predicate<String> more) {
    open(
        file,
        json -> {
          if (json.nextToken() == JsonToken.START_ARRAY) {
            json.nextToken();
          }
          while (json.nextToken() == JsonToken.PROPERTY_NAME && more.test(json.currentName())) {
            json.nextToken();
            json.skipChildren();
          }
        });
  }

  /** Hands over the parts under these keys, in the file's order, and holds none of the rest. */
  public static void read(Path file, Set<String> keys, Consumer<Part> parts) {
    open(
        file,
        json -> {
          if (json.nextToken() != JsonToken.START_OBJECT) {
            value(file, json, "", parts);
          } else {
            while (json.nextToken() == JsonToken.PROPERTY_NAME) {
              String key = json.currentName();
              json.nextToken();
              if (keys.contains(key)) {
                value(file, json, key, parts);
              } else {
                json.skipChildren();
              }
            }
          }
          if (json.nextToken() != null) {
            throw place(file, json.currentTokenLocation())
                .error("a second JSON document starts here. Give each a file of its own.");
          }
        });
  }

  /** A number, also in quotes; NaN if it is anything else. */
  public static double number(JsonNode node) {
    return node.isString()
        ? requireNonNullElse(Doubles.tryParse(node.asString().strip()), Double.NaN)
        : node.doubleValue(Double.NaN);
  }

  /** A string or a number as text, without the space around it; else empty. */
  public static String text(JsonNode node) {
    return node.isString() || node.isNumber() ? node.asString().strip() : "";
  }

  private static void value(Path file, JsonParser json, String key, Consumer<Part> parts) {
    if (json.currentToken() != JsonToken.START_ARRAY) {
      parts.accept(part(file, json, key));
      return;
    }
    while (json.nextToken() != JsonToken.END_ARRAY) {
      parts.accept(part(file, json, key));
    }
  }

  private static Part part(Path file, JsonParser json, String key) {
    Place place = place(file, json.currentTokenLocation());
    return new Part(key, MAPPER.readTree(json), place);
  }

  private static void open(Path file, Consumer<JsonParser> work) {
    try (InputStream bytes = LargeFile.open(file);
        JsonParser json = MAPPER.createParser(bytes)) {
      work.accept(json);
    } catch (JacksonException e) {
      String cause = String.valueOf(e.getOriginalMessage()).replaceFirst("(?s)(:| \\(|\\n).*", "");
      throw place(file, e.getLocation())
          .error("this is not valid JSON (%s). Export it again, as UTF-8.".formatted(cause));
    } catch (IOException e) {
      throw LargeFile.unreadable(file, e);
    }
  }

  private static Place place(Path file, @Nullable TokenStreamLocation at) {
    return at == null ? Place.of(file, 1) : new Place(file, at.getLineNr(), at.getColumnNr());
  }
}
