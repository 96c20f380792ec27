package org.roadsight.data.text;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.roadsight.core.RoadsightException;

/** A file that is read as a stream, and so may be far longer than a {@link TextFile}. */
public final class LargeFile {
  private static final int MAX_GIGABYTES = 2;

  private LargeFile() {}

  public static void requireWithinLimit(Path file) {
    if (size(file) > (long) MAX_GIGABYTES << 30) {
      throw new RoadsightException(
          "%s is over the limit of %d GB. Split it, or move it away."
              .formatted(file, MAX_GIGABYTES));
    }
  }

  static InputStream open(Path file) throws IOException {
    requireWithinLimit(file);
    return Files.newInputStream(file);
  }

  static RoadsightException unreadable(Path file, IOException cause) {
    return new RoadsightException(
        file + " cannot be read. Check that it exists and that you may read it.", cause);
  }

  private static long size(Path file) {
    try {
      return Files.size(file);
    } catch (IOException _) {
      // Opening it names the cause.
      return 0;
    }
  }
}
