package org.roadsight.jobs.incidents;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Uninterruptibles;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.picture.Picture;
import org.roadsight.data.incidents.IncidentSettings;
import org.roadsight.data.incidents.Snapshot;
import org.roadsight.data.workspace.IncidentPictures.Kept;
import org.roadsight.data.workspace.IncidentStore.Fact;
import org.roadsight.data.workspace.IncidentStore.Filed;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.jobs.notifying.Notifier;
import org.roadsight.vision.decoding.PictureFiles;
import org.roadsight.vision.quality.Luma;

/**
 * Writes to the workspace on a thread of its own. While the disk is full or the database is busy,
 * the monitor goes on, facts wait here in order, and {@link #trouble} says so.
 */
final class Scribe implements AutoCloseable {
  private static final int MOST_WAITING_PICTURES = 200;
  private static final Duration RETRY = Duration.ofSeconds(1);
  private static final Duration PATIENCE = Duration.ofSeconds(5);
  private static final Duration TIDY_EVERY = Duration.ofMinutes(10);

  @SuppressWarnings("ArrayRecordComponent") // never compared
  private record Print(String camera, Instant time, byte[] jpeg) {}

  private final Workspace workspace;
  private final Notifier notifier;
  private final InstantSource clock;
  private final Consumer<String> log;
  private final Map<String, Print> prints = new ConcurrentHashMap<>();
  private final Set<String> unwanted = ConcurrentHashMap.newKeySet();
  private final List<Fact> waiting = new ArrayList<>();
  private final Thread thread = Thread.ofPlatform().daemon().name("incidents").unstarted(this::run);
  private Instant waitingSince = Instant.EPOCH;
  private Instant tidied = Instant.EPOCH;
  private volatile @Nullable String failure;

  Scribe(Workspace workspace, Notifier notifier, InstantSource clock, Consumer<String> log) {
    this.workspace = workspace;
    this.notifier = notifier;
    this.clock = clock;
    this.log = log;
  }

  void start() {
    thread.start();
  }

  synchronized void add(Fact fact) {
    waitingSince = waiting.isEmpty() ? Instant.now() : waitingSince;
    waiting.add(fact);
    notifyAll();
  }

  /** To be followed by the fact that names the snapshot. */
  void add(String camera, Snapshot snapshot, byte[] jpeg) {
    if (prints.size() < MOST_WAITING_PICTURES) {
      prints.put(snapshot.id(), new Print(camera, snapshot.time(), jpeg));
    }
  }

  /** Likewise. */
  void discard(Snapshot snapshot) {
    prints.remove(snapshot.id());
    unwanted.add(snapshot.id());
  }

  Optional<byte[]> unsavedPicture(String snapshot) {
    return Optional.ofNullable(prints.get(snapshot)).map(Print::jpeg);
  }

  synchronized boolean isIdle() {
    return waiting.isEmpty();
  }

  /** Waits a few seconds at most. Returns whether all that was added is stored. */
  synchronized boolean flush() {
    long end = System.nanoTime() + PATIENCE.toNanos();
    try {
      while (!waiting.isEmpty() && failure == null && end - System.nanoTime() > 0) {
        TimeUnit.NANOSECONDS.timedWait(this, end - System.nanoTime());
      }
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    }
    return waiting.isEmpty();
  }

  synchronized Optional<String> trouble() {
    boolean late = !waiting.isEmpty() && Instant.now().isAfter(waitingSince.plus(PATIENCE));
    return Optional.ofNullable(failure)
        .or(() -> Optional.of(describe("the database is busy")).filter(_ -> late));
  }

  private void run() {
    try {
      while (true) {
        try {
          write(take());
          settle(null);
        } catch (RuntimeException | OutOfMemoryError e) {
          settle(describe(String.valueOf(Throwables.getRootCause(e).getMessage())));
          Thread.sleep(RETRY);
        }
      }
    } catch (InterruptedException _) {
      // Closed.
    }
  }

  @SuppressWarnings("WaitNotInLoop") // Waking with nothing to write is how tidying gets its turn.
  private synchronized List<Fact> take() throws InterruptedException {
    if (waiting.isEmpty() && prints.isEmpty()) {
      wait(RETRY.toMillis());
    }
    return List.copyOf(waiting);
  }

  /** A picture that cannot be stored holds up no alert, but a label needs its picture first. */
  private void write(List<Fact> facts) {
    RuntimeException failed = null;
    try {
      writePictures();
    } catch (RuntimeException e) {
      failed = e;
    }
    boolean labels = facts.stream().anyMatch(it -> it instanceof Filed one && one.judged() != null);
    if (!facts.isEmpty() && (failed == null || !labels)) {
      workspace.incidents().save(facts, notifier.destinations(), clock.instant());
      saved(facts.size());
      notifier.wake();
    }
    if (failed != null) {
      throw failed;
    }
  }

  private void writePictures() {
    for (String id : List.copyOf(unwanted)) {
      workspace.incidentPictures().discard(id);
      unwanted.remove(id);
    }
    boolean due = !prints.isEmpty() || !clock.instant().isBefore(tidied.plus(TIDY_EVERY));
    try {
      prints.forEach(this::keep);
    } finally {
      if (due) {
        tidy();
      }
    }
  }

  private void keep(String id, Print print) {
    Picture picture = PictureFiles.readOriginal(print.camera(), print.jpeg()).picture();
    var kept =
        new Kept(
            id,
            print.camera(),
            print.time(),
            picture.hash(),
            picture.width(),
            picture.height(),
            Luma.of(picture).brightness());
    workspace.incidentPictures().put(kept, print.jpeg());
    prints.remove(id);
  }

  private void tidy() {
    IncidentSettings settings = workspace.settings().incidents();
    Instant before = clock.instant().minus(settings.keepFor());
    workspace.incidentPictures().expire(before, settings.keepBytes());
    workspace.outbox().abandon(notifier.destinations(), before);
    tidied = clock.instant();
  }

  private synchronized void saved(int facts) {
    waiting.subList(0, facts).clear();
    waitingSince = Instant.now();
    notifyAll();
  }

  private synchronized void settle(@Nullable String now) {
    if ((now == null) != (failure == null)) {
      log.accept(now == null ? "Incidents are being stored again." : now);
    }
    failure = now;
    notifyAll();
  }

  private String describe(String cause) {
    return "Cannot write to %s: %s. Incidents wait in memory, and notifications may wait with them."
        .formatted(workspace.folder(), cause);
  }

  @Override
  public void close() {
    if (!flush()) {
      log.accept("The last changes to incidents could not be stored.");
    }
    thread.interrupt();
    Uninterruptibles.joinUninterruptibly(thread, PATIENCE);
  }
}
