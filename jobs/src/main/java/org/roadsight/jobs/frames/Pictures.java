package org.roadsight.jobs.frames;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.regex.Pattern;
import org.roadsight.data.workspace.FrameStore;
import org.roadsight.vision.decoding.Thumbnails;

/**
 * Stored pictures and their thumbnails, by pixel hash. Thumbnails are never written to disk, and
 * one is given out only while its picture exists, so none outlives a masking by any process.
 */
public final class Pictures {
  private static final Pattern HASH = Pattern.compile("[0-9a-f]{64}");
  private static final long MOST_BYTES = 64 << 20;

  private final FrameStore store;
  private final Cache<String, byte[]> thumbnails =
      CacheBuilder.newBuilder()
          .maximumWeight(MOST_BYTES)
          .weigher((String _, byte[] jpeg) -> jpeg.length)
          .expireAfterAccess(Duration.ofMinutes(10))
          .build();

  public Pictures(FrameStore store) {
    this.store = store;
  }

  /** A JPEG or PNG file. Empty if the text is not the hash of a stored picture. */
  public Optional<Path> file(String pixelHash) {
    return Optional.of(pixelHash)
        .filter(HASH.asMatchPredicate())
        .map(store::pictureFile)
        .filter(Files::exists);
  }

  public Optional<byte[]> thumbnail(String pixelHash) {
    return file(pixelHash)
        .map(file -> thumbnails.asMap().computeIfAbsent(pixelHash, _ -> shrink(file)));
  }

  private static byte[] shrink(Path file) {
    try {
      return Thumbnails.of(file);
    } catch (IOException e) {
      throw new UncheckedIOException("Could not read " + file + ": " + e.getMessage(), e);
    }
  }
}
