package org.roadsight.jobs.feeds;

import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.picture.Picture;
import org.roadsight.vision.decoding.UnreadablePictureException;

/** Where one camera's source leaves its pictures. */
final class Outlet {
  /** The most that a picture file or a listing may weigh. */
  static final int MAX_MEGABYTES = 32;

  private final Feeds feeds;
  private final String camera;
  private final Semaphore decoders;
  private @Nullable Long lastFile;

  /** The decoders are shared, so that a burst of pictures is never in memory as pixels at once. */
  Outlet(Feeds feeds, String camera, Semaphore decoders) {
    this.feeds = feeds;
    this.camera = camera;
    this.decoders = decoders;
  }

  /**
   * @param age how old the picture is known to be
   * @throws UnreadablePictureException if it is no picture, or only part of one
   */
  void file(byte[] file, Duration age) throws InterruptedException {
    long checksum = Arrival.checksum(ByteBuffer.wrap(file));
    if (lastFile != null && lastFile == checksum) {
      unchanged();
      return;
    }
    // On an overloaded machine the wait is long, and the picture must not seem the newer for it.
    long came = System.nanoTime();
    decoders.acquire();
    try {
      feeds.accept(camera, file, age.plusNanos(System.nanoTime() - came));
    } finally {
      decoders.release();
    }
    lastFile = checksum;
  }

  void picture(Picture picture) {
    feeds.accept(camera, picture);
    lastFile = null;
  }

  /** The source answers that it has nothing newer. */
  void unchanged() {
    feeds.repeat(camera);
  }

  void fail(String why) {
    feeds.fail(camera, why);
  }
}
