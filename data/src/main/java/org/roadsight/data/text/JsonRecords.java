package org.roadsight.data.text;

import com.google.common.collect.AbstractIterator;
import com.google.common.collect.Streams;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.RoadsightException;
import tools.jackson.core.JacksonException;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.MappingIterator;
import tools.jackson.databind.ObjectReader;
import tools.jackson.databind.json.JsonMapper;

/** The objects of a JSON array, of a file with one to a line, or of a file that is one object. */
public final class JsonRecords {
  private static final ObjectReader READER = JsonMapper.shared().readerFor(JsonNode.class);

  /**
   * One of them.
   *
   * @param index its place in the file, from 0
   */
  public record Entry(Path file, long index, JsonNode json) {
    /** The value of a key that must be there. */
    public String text(String key) {
      return find(key).orElseThrow(() -> error("has no \"" + key + "\""));
    }

    public Optional<String> find(String key) {
      return Optional.of(json.path(key)).filter(JsonRecords::isGiven).map(JsonRecords::text);
    }

    public RoadsightException error(String problem) {
      return new RoadsightException(
          "%s: record %d %s. Mend it, or get the file again.".formatted(file, index + 1, problem));
    }
  }

  private JsonRecords() {}

  /** Holds one in memory at a time. The stream must be closed. */
  public static Stream<Entry> read(Path file) {
    try {
      MappingIterator<JsonNode> values = READER.readValues(file);
      var entries =
          new AbstractIterator<Entry>() {
            private long index;

            @Override
            protected @Nullable Entry computeNext() {
              try {
                return values.hasNextValue()
                    ? new Entry(file, index++, values.nextValue())
                    : endOfData();
              } catch (JacksonException e) {
                throw damaged(file, e);
              }
            }
          };
      return Streams.stream(entries).onClose(values::close);
    } catch (JacksonException e) {
      throw damaged(file, e);
    }
  }

  public static Entry one(Path file) {
    try (Stream<Entry> entries = read(file)) {
      return entries
          .findFirst()
          .orElseThrow(() -> new RoadsightException(file + " is empty. Download it again."));
    }
  }

  /** The first of an array. Any other file has none, and is not read beyond its first token. */
  public static Optional<Entry> firstOfArray(Path file) {
    try (var parser = READER.createParser(file)) {
      return parser.nextToken() != null && parser.isExpectedStartArrayToken()
          ? Optional.of(one(file))
          : Optional.empty();
    } catch (JacksonException | RoadsightException _) {
      return Optional.empty();
    }
  }

  /** A string as it is, and any other value as JSON. */
  public static String text(JsonNode value) {
    return value.isString() ? value.stringValue() : value.toString();
  }

  private static boolean isGiven(JsonNode value) {
    return !value.isMissingNode() && !value.isNull();
  }

  private static RoadsightException damaged(Path file, JacksonException e) {
    if (e instanceof JacksonIOException || e.getLocation() == null) {
      return new RoadsightException(
          file
              + " cannot be read. Check that it exists, that you may read it and that it is UTF-8.",
          e);
    }
    return new RoadsightException(
        "%s, line %d: this is not JSON, or it is cut short. Mend it, or get the file again."
            .formatted(file, e.getLocation().getLineNr()),
        e);
  }
}
