package org.roadsight.jobs.status;

import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A status for many who cannot wait long. After a change to a large workspace it takes a while, so
 * it is worked out on one thread, once for all who wait.
 */
public final class LiveStatus implements AutoCloseable {
  private final Supplier<Status> status;
  private final ExecutorService counting =
      Executors.newSingleThreadExecutor(Thread.ofPlatform().name("status").daemon().factory());
  private @Nullable CompletableFuture<Reading> queued;
  private volatile @Nullable Reading last;

  /** It has every change that was made before its time. */
  public record Reading(Status status, Instant time) {}

  public LiveStatus(Supplier<Status> status) {
    this.status = status;
  }

  /** A reading that begins after this call. One that is under way may have missed a change. */
  public synchronized CompletableFuture<Reading> current() {
    if (queued == null) {
      queued = CompletableFuture.supplyAsync(this::read, counting);
    }
    return queued.copy();
  }

  /** The latest that is finished, which may be out of date. */
  public Optional<Reading> last() {
    return Optional.ofNullable(last);
  }

  @Override
  public void close() {
    counting.shutdown();
  }

  private Reading read() {
    synchronized (this) {
      queued = null;
    }
    Instant begun = Instant.now();
    var reading = new Reading(status.get(), begun);
    last = reading;
    return reading;
  }
}
