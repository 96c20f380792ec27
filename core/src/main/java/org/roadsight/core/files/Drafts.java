package org.roadsight.core.files;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** The hidden files that {@link org.roadsight.core.AtomicFiles} leaves when it is killed. */
public final class Drafts {
  private Drafts() {}

  /** Those down to this depth. A write that is under way there fails. */
  public static void deleteIn(Path folder, int depth) {
    try (Stream<Path> all = Files.walk(folder, depth)) {
      for (Path file :
          all.filter(it -> String.valueOf(it.getFileName()).matches("\\..*\\.part")).toList()) {
        Files.deleteIfExists(file);
      }
    } catch (IOException e) {
      throw new UncheckedIOException("Could not tidy " + folder + ": " + e.getMessage(), e);
    }
  }
}
