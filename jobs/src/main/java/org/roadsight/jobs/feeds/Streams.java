package org.roadsight.jobs.feeds;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Supplier;
import org.roadsight.core.picture.Picture;
import org.roadsight.vision.video.StreamReader;

/** Video, of which a picture is taken whenever one is due. */
final class Streams implements Source {
  private static final Duration BETWEEN_SHOWINGS = Duration.ofMillis(100);

  private final Supplier<StreamReader> opening;
  private final Duration every;
  private final boolean loops;

  private Streams(Supplier<StreamReader> opening, Duration every, boolean loops) {
    this.opening = opening;
    this.every = every;
    this.loops = loops;
  }

  static Streams live(Address address, Duration every, Duration patience) {
    return new Streams(() -> StreamReader.open(address.withSignIn(), patience), every, false);
  }

  /** In real time, over and over. */
  static Streams playing(Path file, Duration every) {
    return new Streams(() -> StreamReader.play(file), every, true);
  }

  @Override
  public void read(Outlet outlet) throws Outage, InterruptedException {
    long due = show(System.nanoTime(), outlet);
    while (loops) {
      Thread.sleep(BETWEEN_SHOWINGS);
      due = show(due, outlet);
    }
    throw new Outage("its stream has ended");
  }

  /** Reads to the end, and gives the time when the next picture is due. */
  private long show(long firstDue, Outlet outlet) throws InterruptedException {
    long due = firstDue;
    try (StreamReader reader = opening.get()) {
      for (Optional<Picture> it = reader.pictureAt(due);
          it.isPresent();
          it = reader.pictureAt(due)) {
        outlet.picture(it.get());
        due = Connection.nextTurn(due, every);
      }
    }
    return due;
  }
}
