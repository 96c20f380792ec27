package org.roadsight.jobs.feeds;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import com.google.common.util.concurrent.Uninterruptibles;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.Semaphore;
import org.roadsight.data.scene.LiveCamera;

/**
 * Reads every camera's source into the feeds until it is closed.
 *
 * <p>A camera has a thread only during its turn, and never more than one. They are platform threads
 * because FFmpeg, name look-ups and a dead network disk all block below Java, where a virtual
 * thread would hold up the others.
 */
public final class Connections implements AutoCloseable {
  private static final Duration PATIENCE = Duration.ofSeconds(20);
  private static final Duration LONGEST_GOODBYE = Duration.ofSeconds(3);

  /** Between the first turns of two cameras, so that a large network's polls come evenly. */
  private static final Duration STAGGER = Duration.ofMillis(60);

  private final Sources sources;
  private final ScheduledExecutorService timer =
      Executors.newSingleThreadScheduledExecutor(
          Thread.ofPlatform().daemon().name("camera-timer").factory());
  private final ExecutorService readers =
      Executors.newCachedThreadPool(Thread.ofPlatform().daemon().name("camera-", 1).factory());

  private Connections(Sources sources) {
    this.sources = sources;
  }

  /**
   * Returns at once. An address that can never work is refused before any camera is read.
   *
   * @param folder that of the camera file, from which its relative paths start
   */
  public static Connections open(Feeds feeds, Path folder) {
    return open(feeds, new Sources(folder, System.getenv(), PATIENCE));
  }

  static Connections open(Feeds feeds, Sources sources) {
    var connections = new Connections(sources);
    try {
      connections.start(feeds);
      return connections;
    } catch (RuntimeException e) {
      connections.close();
      throw e;
    }
  }

  @Override
  public void close() {
    timer.shutdownNow();
    readers.shutdownNow();
    sources.close();
    var _ = Uninterruptibles.awaitTerminationUninterruptibly(readers, LONGEST_GOODBYE);
  }

  private void start(Feeds feeds) {
    List<LiveCamera> cameras = feeds.cameras();
    List<Source> chosen = cameras.stream().map(sources::of).toList();
    var decoders = new Semaphore(Runtime.getRuntime().availableProcessors(), true);
    long now = System.nanoTime();
    for (int i = 0; i < cameras.size(); i++) {
      LiveCamera camera = cameras.get(i);
      long first = now + i * Math.min(STAGGER.toNanos(), camera.every().toNanos() / cameras.size());
      var outlet = new Outlet(feeds, camera.id(), decoders);
      plan(new Connection(chosen.get(i), outlet, camera.every(), first), first);
    }
  }

  private void plan(Connection connection, long turn) {
    var _ =
        timer.schedule(
            () -> readers.execute(() -> read(connection)), turn - System.nanoTime(), NANOSECONDS);
  }

  private void read(Connection connection) {
    try {
      plan(connection, connection.takeTurn());
    } catch (InterruptedException | RejectedExecutionException _) {
      // Closed.
    }
  }
}
