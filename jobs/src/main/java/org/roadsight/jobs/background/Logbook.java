package org.roadsight.jobs.background;

import com.google.common.collect.EvictingQueue;
import com.google.common.collect.Iterables;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.files.RecordFile;
import org.roadsight.core.progress.Progress;

/** Where a child process reports, so that any console can follow it, also after a restart. */
public final class Logbook implements Progress {
  private static final Duration BETWEEN_WRITES = Duration.ofMillis(500);
  private static final int MOST_NOTES = 200;

  /** One stretch of work, as of a moment. */
  public record Gauge(String work, long done, long total, Instant started, Instant time) {
    /** At the pace so far. Empty until there is one. */
    public Optional<Duration> left() {
      return done == 0 || done >= total
          ? Optional.empty()
          : Optional.of(Duration.between(started, time).multipliedBy(total - done).dividedBy(done));
    }
  }

  /**
   * How the command ended.
   *
   * @param result what it printed
   * @param failure why it failed, in its own words
   */
  public record Ending(boolean succeeded, String result, String failure) {}

  /**
   * All that the child has said.
   *
   * @param notes the latest, oldest first
   * @param gauge that of the innermost work in hand
   * @param signalled whether it was told to end, as by Ctrl-C
   */
  public record Entry(
      Instant time,
      List<String> notes,
      @Nullable Gauge gauge,
      boolean signalled,
      @Nullable Ending ending) {}

  private final RecordFile<Entry> file;
  private final Queue<String> notes = EvictingQueue.create(MOST_NOTES);
  private final Map<Meter, Gauge> gauges = new LinkedHashMap<>();
  private Instant written = Instant.MIN;
  private boolean signalled;
  private @Nullable Ending ending;

  public Logbook(Path folder) {
    this.file = new JobFolder(folder).progress();
  }

  @Override
  public synchronized void note(String sentence) {
    notes.add(sentence);
    write();
  }

  @Override
  public synchronized Meter start(String work, long total) {
    Meter meter =
        new Meter() {
          @Override
          public void show(long units) {
            count(this, units);
          }

          @Override
          public void close() {
            forget(this);
          }
        };
    Instant now = Instant.now();
    gauges.put(meter, new Gauge(work, 0, total, now, now));
    write();
    return meter;
  }

  /** Called as the JVM shuts down. If the command has not ended by then, a signal is the cause. */
  public synchronized void shutDown() {
    if (ending == null) {
      signalled = true;
      write();
    }
  }

  public synchronized void end(Ending how) {
    ending = how;
    write();
  }

  private synchronized void count(Meter meter, long units) {
    Instant now = Instant.now();
    gauges.computeIfPresent(
        meter, (_, it) -> new Gauge(it.work(), it.done() + units, it.total(), it.started(), now));
    if (now.isAfter(written.plus(BETWEEN_WRITES))) {
      write();
    }
  }

  private synchronized void forget(Meter meter) {
    gauges.remove(meter);
    write();
  }

  private void write() {
    written = Instant.now();
    Gauge innermost = gauges.isEmpty() ? null : Iterables.getLast(gauges.values());
    file.write(new Entry(written, List.copyOf(notes), innermost, signalled, ending));
  }
}
