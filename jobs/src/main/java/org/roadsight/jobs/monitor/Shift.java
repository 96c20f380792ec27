package org.roadsight.jobs.monitor;

import static java.util.Objects.requireNonNullElse;

import com.google.common.util.concurrent.Uninterruptibles;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.roadsight.data.checks.Calibration;

/**
 * Runs a monitor on real time: one thread looks, and another reports health, so that a slow model
 * delays no word of a blind camera. If either dies, or the model does, the monitor fails at once.
 */
final class Shift implements AutoCloseable {
  private static final Duration TICK = Duration.ofSeconds(1);
  private static final int TICKS_PER_UPKEEP = 5;

  private final Monitor monitor;
  private final Semaphore frames = new Semaphore(0);
  private final CompletableFuture<Void> ended = new CompletableFuture<>();
  private final List<Thread> threads;

  private interface Work {
    void run() throws InterruptedException;
  }

  Shift(
      Monitor monitor,
      Supplier<Calibration> calibration,
      Runnable upkeep,
      CompletableFuture<Void> modelEnded) {
    this.monitor = monitor;
    monitor.feeds().onFrame(_ -> frames.release());
    var _ =
        modelEnded.whenComplete(
            (_, cause) ->
                fail(requireNonNullElse(cause, new CancellationException("the model was closed"))));
    threads =
        List.of(start("looking", () -> look(calibration)), start("health", () -> report(upkeep)));
  }

  /** Completes with the cause if the monitor fails. */
  CompletableFuture<Void> ended() {
    return ended.copy();
  }

  @Override
  public void close() {
    monitor.fail("it was stopped");
    ended.complete(null);
    threads.forEach(Thread::interrupt);
    threads.forEach(Uninterruptibles::joinUninterruptibly);
  }

  private void look(Supplier<Calibration> calibration) throws InterruptedException {
    monitor.calibrate(calibration.get());
    while (!ended.isDone()) {
      frames.drainPermits();
      if (!monitor.step()) {
        // A camera can come back to life with no new frame.
        var _ = frames.tryAcquire(TICK.toMillis(), TimeUnit.MILLISECONDS);
      }
    }
  }

  private void report(Runnable upkeep) throws InterruptedException {
    for (long tick = 1; true; tick++) {
      try {
        monitor.tick();
        if (tick % TICKS_PER_UPKEEP == 1) {
          upkeep.run();
        }
      } catch (RuntimeException | OutOfMemoryError e) {
        // Only this thread can report that no camera is watched any more.
        fail(e);
      }
      Thread.sleep(TICK);
    }
  }

  private Thread start(String name, Work work) {
    return Thread.ofPlatform()
        .name(name)
        .daemon()
        .uncaughtExceptionHandler((_, cause) -> fail(cause))
        .start(
            () -> {
              try {
                work.run();
              } catch (InterruptedException e) {
                fail(e);
              }
            });
  }

  private void fail(Throwable thrown) {
    Throwable cause =
        thrown instanceof CompletionException
            ? requireNonNullElse(thrown.getCause(), thrown)
            : thrown;
    monitor.fail(requireNonNullElse(cause.getMessage(), cause.toString()));
    ended.completeExceptionally(cause);
  }
}
