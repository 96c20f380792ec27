package org.roadsight.jobs.notifying;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import com.google.common.collect.Comparators;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.roadsight.data.workspace.Outbox;

/**
 * Empties one destination's outbox. A message that fails waits longer each time and holds up only
 * its own subject. The courier also rests after failures in a row, until there is a new message.
 */
final class Courier implements Runnable {
  private static final Duration FIRST_WAIT = Duration.ofMillis(500);
  private static final Duration LONGEST_WAIT = Duration.ofMinutes(5);
  private static final Duration LONGEST_REST = Duration.ofSeconds(30);

  final AtomicLong delivered = new AtomicLong();
  final AtomicLong failed = new AtomicLong();

  private final String name;
  private final Channel channel;
  private final Outbox outbox;
  private final Consumer<String> log;
  private final Semaphore news = new Semaphore(0);
  private int failures;
  private boolean stalled = true;

  Courier(String name, Channel channel, Outbox outbox, Consumer<String> log) {
    this.name = name;
    this.channel = channel;
    this.outbox = outbox;
    this.log = log;
  }

  void wake() {
    news.release();
  }

  @Override
  public void run() {
    try (channel) {
      while (true) {
        var _ = news.tryAcquire(step().toMillis(), MILLISECONDS);
        news.drainPermits();
      }
    } catch (InterruptedException _) {
      // Closed. What is left goes out after the next start.
    }
  }

  /** Returns how long to rest. */
  private Duration step() throws InterruptedException {
    try {
      if (stalled) {
        outbox.hurry(name);
        stalled = false;
      }
      Optional<Outbox.Letter> next = outbox.next(name);
      if (next.isEmpty()) {
        return LONGEST_REST;
      }
      Duration early = Duration.between(Instant.now(), next.get().due());
      boolean clockWasSetBack = early.compareTo(LONGEST_WAIT) > 0;
      return early.isPositive() && !clockWasSetBack ? early.plusMillis(1) : deliver(next.get());
    } catch (RuntimeException e) {
      return fail("it could not be served: " + e.getClass().getSimpleName());
    }
  }

  private Duration deliver(Outbox.Letter letter) throws InterruptedException {
    try {
      channel.send(letter.message());
    } catch (IOException e) {
      String why = String.valueOf(e.getMessage());
      outbox.failed(letter, why, Instant.now().plus(backOff(letter.attempts(), LONGEST_WAIT)));
      return fail(why);
    }
    outbox.delivered(letter);
    delivered.incrementAndGet();
    if (failures > 0) {
      log.accept("Notifications reach %s again.".formatted(name));
      stalled = true;
      failures = 0;
    }
    return Duration.ZERO;
  }

  private Duration fail(String why) {
    failed.incrementAndGet();
    if (failures == 0) {
      log.accept("Cannot notify %s: %s. Its messages are kept.".formatted(name, why));
    }
    return backOff(failures++, LONGEST_REST);
  }

  private static Duration backOff(int earlier, Duration longest) {
    long most =
        Comparators.min(FIRST_WAIT.multipliedBy(1L << Math.min(earlier, 20)), longest).toMillis();
    return Duration.ofMillis(ThreadLocalRandom.current().nextLong(most / 2, most));
  }
}
