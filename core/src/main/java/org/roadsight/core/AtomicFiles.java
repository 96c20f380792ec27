package org.roadsight.core;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.UUID;

/** Writes files so that a reader, or a run after a kill, finds all of one or none of it. */
public final class AtomicFiles {
  private AtomicFiles() {}

  /** Fills the file that it is given. */
  @FunctionalInterface
  public interface Content {
    void writeTo(Path file) throws IOException;
  }

  public static void write(Path file, byte[] bytes) {
    write(file, draft -> Files.write(draft, bytes));
  }

  /** Whether some process may still be writing this file. An old draft was left by a kill. */
  public static boolean isRecentDraft(File file) {
    return file.getName().endsWith(".part")
        && System.currentTimeMillis() - file.lastModified() < Duration.ofHours(1).toMillis();
  }

  /** Creates or replaces the file, and its folders. */
  public static void write(Path file, Content content) {
    Path draft = file.toAbsolutePath().resolveSibling("." + UUID.randomUUID() + ".part");
    try {
      Files.createDirectories(draft.getParent());
      try {
        content.writeTo(draft);
        Files.move(draft, file, ATOMIC_MOVE);
      } finally {
        Files.deleteIfExists(draft);
      }
    } catch (IOException e) {
      throw new UncheckedIOException("Could not write " + file + ": " + e.getMessage(), e);
    }
  }
}
