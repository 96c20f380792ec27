package org.roadsight.data.tuning;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.roadsight.data.text.JsonRecords;

/** Reads a training file of any of the three tools. */
public final class TuningFile {
  private TuningFile() {}

  /** Every row, in order. One that cannot be learnt is an error that gives its number. */
  public static List<Dialogue> read(Path file) {
    Optional<Keys> registered = LlamaFactory.keysOf(file);
    try (Stream<JsonRecords.Entry> entries = JsonRecords.read(file)) {
      return entries
          .map(
              entry ->
                  registered
                      .map(keys -> keys.read(entry))
                      .orElseGet(
                          () -> Llava.is(entry.json()) ? Llava.read(entry) : MsSwift.read(entry)))
          .toList();
    }
  }
}
