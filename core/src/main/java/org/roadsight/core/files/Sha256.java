package org.roadsight.core.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.Path;
import org.roadsight.core.RoadsightException;

/** The hashes under which results are stored, and by which their inputs are told apart. */
public final class Sha256 {
  private Sha256() {}

  /** Of a record, or of lists and sorted maps of records. */
  public static String ofValue(Object value) {
    return Hashing.sha256().hashString(value.toString(), UTF_8).toString();
  }

  public static String ofFile(Path file) {
    try {
      return MoreFiles.asByteSource(file).hash(Hashing.sha256()).toString();
    } catch (IOException e) {
      throw new RoadsightException(
          file + " cannot be read. Check that it exists and that you may read it.", e);
    }
  }
}
