package org.roadsight.jobs.feeds;

import com.google.common.collect.Comparators;
import java.time.Duration;
import java.util.concurrent.ThreadLocalRandom;
import org.roadsight.vision.decoding.UnreadablePictureException;

/**
 * One camera's turns at its source. A single failed poll is tried again before anybody is told. The
 * pause after a failure doubles each time, and is cut by up to half at random.
 */
final class Connection {
  private static final Duration FIRST_PAUSE = Duration.ofSeconds(5);
  private static final Duration LEAST_CEILING = Duration.ofSeconds(30);

  /** A stream that stood for so long has made up for its earlier failures. */
  private static final Duration STEADY = Duration.ofMinutes(2);

  private final Source source;
  private final Outlet outlet;
  private final Duration every;
  private long due;
  private int failures;
  private boolean polled;

  Connection(Source source, Outlet outlet, Duration every, long firstTurn) {
    this.source = source;
    this.outlet = outlet;
    this.every = every;
    due = firstTurn;
  }

  /** The first time after now that keeps the beat. Turns that were missed are not made up for. */
  static long nextTurn(long turn, Duration every) {
    long late = System.nanoTime() - turn;
    return late < 0 ? turn : turn + (late / every.toNanos() + 1) * every.toNanos();
  }

  /** Reads the source, and gives the {@link System#nanoTime} at which to do so again. */
  long takeTurn() throws InterruptedException {
    long began = System.nanoTime();
    try {
      source.read(outlet);
      failures = 0;
      polled = true;
      due = nextTurn(due, every);
      return due;
    } catch (Outage | RuntimeException | OutOfMemoryError | LinkageError e) {
      if (!polled) {
        outlet.fail(why(e));
      }
      polled = false;
      failures = System.nanoTime() - began > STEADY.toNanos() ? 1 : failures + 1;
      double jitter = ThreadLocalRandom.current().nextDouble(0.5, 1);
      return System.nanoTime() + (long) (jitter * pause(failures, every).toNanos());
    }
  }

  static Duration pause(int failures, Duration every) {
    return Comparators.min(
        Comparators.min(every, FIRST_PAUSE).multipliedBy(1L << Math.min(failures - 1, 20)),
        Comparators.max(every.multipliedBy(2), LEAST_CEILING));
  }

  private static String why(Throwable failure) {
    return switch (failure) {
      case Outage outage -> outage.why();
      case UnreadablePictureException unreadable -> unreadable.reason();
      // Its message may quote the address.
      default ->
          "reading it failed unexpectedly (%s)".formatted(failure.getClass().getSimpleName());
    };
  }
}
