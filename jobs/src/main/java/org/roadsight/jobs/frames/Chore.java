package org.roadsight.jobs.frames;

import static java.util.Objects.requireNonNullElse;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Uninterruptibles;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** Work that may take too long for a page to wait for. It runs on a thread of its own. */
final class Chore implements AutoCloseable {
  private final ExecutorService thread =
      Executors.newSingleThreadExecutor(Thread.ofPlatform().daemon().factory());
  private final Runnable work;
  private @Nullable Future<?> last;
  private boolean waiting;

  Chore(Runnable work) {
    this.work = work;
  }

  /** Sees to it that the work begins after this call. Calls before it begins share one run. */
  synchronized void ask() {
    if (!waiting) {
      waiting = true;
      last = thread.submit(this::run);
    }
  }

  synchronized boolean isBusy() {
    return last != null && !last.isDone();
  }

  /** Whether all that was asked for ends in this time. If it failed, throws the cause, once. */
  boolean endsWithin(Duration patience) throws InterruptedException {
    Future<?> awaited = last();
    try {
      if (awaited != null) {
        awaited.get(patience.toNanos(), NANOSECONDS);
      }
      return true;
    } catch (TimeoutException stillRunning) {
      return false;
    } catch (ExecutionException e) {
      forgetIfDone();
      Throwables.throwIfUnchecked(requireNonNullElse(e.getCause(), e));
      throw new IllegalStateException(e);
    }
  }

  /** Interrupts the work, and gives it a moment to leave the workspace. */
  @Override
  public void close() {
    thread.shutdownNow();
    var _ = Uninterruptibles.awaitTerminationUninterruptibly(thread, Duration.ofSeconds(2));
  }

  private void run() {
    synchronized (this) {
      waiting = false;
    }
    work.run();
  }

  private synchronized @Nullable Future<?> last() {
    return last;
  }

  private synchronized void forgetIfDone() {
    last = isBusy() ? last : null;
  }
}
