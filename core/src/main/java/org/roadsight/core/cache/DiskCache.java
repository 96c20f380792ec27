package org.roadsight.core.cache;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparingLong;

import com.google.common.hash.Hashing;
import com.google.common.primitives.Bytes;
import com.google.common.primitives.Ints;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import org.roadsight.core.AtomicFiles;

/**
 * Entries in a folder, a file each. Any thread or process may use it. The folder is disposable: an
 * entry that is missing or fails its checksum is computed again, and the oldest entries go when the
 * size limit is passed.
 */
public final class DiskCache implements Cache {
  /** What other processes have added is counted this often while the limit is being written. */
  private static final int COUNTS_PER_FILL = 64;

  private final Path folder;
  private final long maxBytes;
  private final SequencedMap<File, Long> oldestFirst = new LinkedHashMap<>();
  private long bytes;
  private long writtenSinceCount;

  public DiskCache(Path folder, long maxBytes) {
    this.folder = folder;
    this.maxBytes = maxBytes;
    countFolder();
  }

  @Override
  public byte[] get(String key, Supplier<byte[]> compute) {
    Path file = folder.resolve(Hashing.sha256().hashString(key, UTF_8).toString());
    return read(file).orElseGet(() -> write(file, compute.get()));
  }

  private static Optional<byte[]> read(Path file) {
    try {
      byte[] stored = Files.readAllBytes(file);
      int length = stored.length - Integer.BYTES;
      return length > 0 && ByteBuffer.wrap(stored).getInt(length) == checksum(stored, length)
          ? Optional.of(Arrays.copyOf(stored, length))
          : Optional.empty();
    } catch (IOException missing) {
      return Optional.empty();
    }
  }

  private synchronized byte[] write(Path file, byte[] value) {
    AtomicFiles.write(file, Bytes.concat(value, Ints.toByteArray(checksum(value, value.length))));
    count(file.toFile());
    writtenSinceCount += value.length;
    if (writtenSinceCount > maxBytes / COUNTS_PER_FILL) {
      countFolder();
    }
    while (bytes > maxBytes) {
      Map.Entry<File, Long> oldest = oldestFirst.pollFirstEntry();
      bytes -= oldest.getValue();
      var _ = oldest.getKey().delete();
    }
    return value;
  }

  private void countFolder() {
    List<File> files =
        Stream.ofNullable(folder.toFile().listFiles()).flatMap(Arrays::stream).toList();
    oldestFirst.keySet().retainAll(Set.copyOf(files));
    bytes = oldestFirst.values().stream().mapToLong(it -> it).sum();
    files.stream()
        .filter(file -> !oldestFirst.containsKey(file) && !AtomicFiles.isRecentDraft(file))
        .map(file -> Map.entry(file, file.lastModified()))
        .sorted(comparingLong(Map.Entry::getValue))
        .forEach(dated -> count(dated.getKey()));
    writtenSinceCount = 0;
  }

  private void count(File file) {
    long length = file.length();
    Long earlier = oldestFirst.putLast(file, length);
    bytes += length - (earlier == null ? 0 : earlier);
  }

  private static int checksum(byte[] value, int length) {
    CRC32C crc = new CRC32C();
    crc.update(value, 0, length);
    return (int) crc.getValue();
  }
}
