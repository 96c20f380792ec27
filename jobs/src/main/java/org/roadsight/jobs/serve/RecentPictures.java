package org.roadsight.jobs.serve;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Throwables;
import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import com.google.common.hash.HashCode;
import com.google.common.hash.Hashing;
import com.google.common.util.concurrent.UncheckedExecutionException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Semaphore;
import java.util.function.BiFunction;
import org.roadsight.core.picture.Picture;
import org.roadsight.engine.models.Message.Piece;
import org.roadsight.engine.models.Tiling;
import org.roadsight.jobs.serve.Conversation.PictureFile;
import org.roadsight.vision.decoding.PictureFiles;

/**
 * What the model is shown of each recent picture file. Callers who send the same file at once wait
 * for one decoding, and only its tiles are kept.
 */
final class RecentPictures {
  private static final int MAX_MEGAPIXELS = 36;
  private static final long MAX_BYTES = 128 << 20;

  /** Each may hold a few hundred megabytes. */
  private static final int DECODED_AT_ONCE = 2;

  /** What a detector says of a picture depends on whether its camera was named. */
  private record Key(HashCode file, Optional<String> camera) {}

  private final BiFunction<Picture, Optional<String>, List<Piece>> preparation;
  private final Semaphore decoders = new Semaphore(DECODED_AT_ONCE, true);
  private final Cache<Key, List<Piece>> shown =
      CacheBuilder.newBuilder()
          .concurrencyLevel(1)
          .maximumWeight(MAX_BYTES)
          .weigher((Key _, List<Piece> all) -> all.stream().mapToInt(it -> bytes(it)).sum())
          .build();

  RecentPictures(BiFunction<Picture, Optional<String>, List<Piece>> preparation) {
    this.preparation = preparation;
  }

  List<Piece> show(PictureFile file, Optional<String> camera) {
    try {
      return shown.get(
          new Key(Hashing.sha256().hashBytes(file.bytes()), camera), () -> prepare(file, camera));
    } catch (ExecutionException | UncheckedExecutionException e) {
      Throwables.throwIfUnchecked(requireNonNullElse(e.getCause(), e));
      throw new IllegalStateException(e);
    }
  }

  static Picture decode(PictureFile file) {
    Picture picture = PictureFiles.read(file.name(), file.bytes(), MAX_MEGAPIXELS);
    picture.size().checkShape();
    return picture;
  }

  private List<Piece> prepare(PictureFile file, Optional<String> camera) {
    decoders.acquireUninterruptibly();
    try {
      return preparation.apply(decode(file), camera);
    } finally {
      decoders.release();
    }
  }

  private static int bytes(Piece piece) {
    return piece instanceof Tiling tiling
        ? tiling.tiles().stream().mapToInt(tile -> tile.rgb().capacity()).sum()
        : piece.text().length();
  }
}
