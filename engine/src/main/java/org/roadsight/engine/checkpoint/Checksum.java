package org.roadsight.engine.checkpoint;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import com.google.common.io.ByteSource;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.HexFormat;

/**
 * The first note of a safetensors file that training writes: the CRC-32C of all the bytes after it.
 * Any bytes are valid weights, so nothing else would show damage to them.
 */
final class Checksum {
  static final String KEY = "crc32c";
  static final String BLANK = "00000000";

  private static final ByteSource OPENING =
      ByteSource.wrap("{\"%s\":{\"%s\":\"".formatted(TensorFile.METADATA, KEY).getBytes(UTF_8));

  private Checksum() {}

  /** In a file that was written with the note {@link #BLANK}. Any other stays as it is. */
  static void fillIn(Path file) throws IOException {
    ByteSource bytes = MoreFiles.asByteSource(file);
    if (isIn(bytes)) {
      // A channel would refuse the interrupted thread that saves a stopped run.
      try (var out = new RandomAccessFile(file.toFile(), "rw")) {
        out.seek(place());
        out.write(of(bytes));
      }
    }
  }

  /** False for a file that has none. */
  static boolean fails(Path file) throws IOException {
    ByteSource bytes = MoreFiles.asByteSource(file);
    return isIn(bytes)
        && !bytes.slice(place(), BLANK.length()).contentEquals(ByteSource.wrap(of(bytes)));
  }

  private static boolean isIn(ByteSource file) throws IOException {
    return file.slice(Long.BYTES, OPENING.size()).contentEquals(OPENING);
  }

  private static byte[] of(ByteSource file) throws IOException {
    int sum = file.slice(place() + BLANK.length(), Long.MAX_VALUE).hash(Hashing.crc32c()).asInt();
    return HexFormat.of().toHexDigits(sum).getBytes(UTF_8);
  }

  private static long place() throws IOException {
    return Long.BYTES + OPENING.size();
  }
}
