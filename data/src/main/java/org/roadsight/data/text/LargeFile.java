package org.roadsight.data.text;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.roadsight.core.RoadsightException;

/** A file that is read as a stream, and so may be far longer than a {@link TextFile}. */
final class LargeFile {
  private static final int MAX_GIGABYTES = 2;

  private LargeFile() {}

  static InputStream open(Path file) throws IOException {
    if (Files.size(file) > (long) MAX_GIGABYTES << 30) {
      throw new RoadsightException(
          "%s is over the limit of %d GB. Split it.".formatted(file, MAX_GIGABYTES));
    }
    return Files.newInputStream(file);
  }

  static RoadsightException unreadable(Path file, IOException cause) {
    return new RoadsightException(
        file + " cannot be read. Check that it exists and that you may read it.", cause);
  }
}
