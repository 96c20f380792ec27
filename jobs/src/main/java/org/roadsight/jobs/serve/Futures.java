package org.roadsight.jobs.serve;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Throwables;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;

/** Waits for another thread's work, and throws what it threw. */
final class Futures {
  private Futures() {}

  static <T> T get(Future<T> result) throws InterruptedException {
    try {
      return result.get();
    } catch (ExecutionException e) {
      throw unwrapped(e);
    }
  }

  static RuntimeException unwrapped(ExecutionException wrapper) {
    Throwables.throwIfUnchecked(requireNonNullElse(wrapper.getCause(), wrapper));
    return new IllegalStateException(wrapper);
  }

  /** An interrupt withdraws the work, and is thrown as a {@link CancellationException}. */
  static <T> T await(Future<T> result) {
    try {
      return get(result);
    } catch (InterruptedException e) {
      result.cancel(false);
      Thread.currentThread().interrupt();
      throw new CancellationException("Stopped.");
    }
  }
}
