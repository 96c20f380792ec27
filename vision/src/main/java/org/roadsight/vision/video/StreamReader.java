package org.roadsight.vision.video;

import static org.bytedeco.ffmpeg.global.avutil.av_frame_free;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.roadsight.core.picture.Picture;
import org.roadsight.vision.decoding.UnreadablePictureException;

/**
 * Takes a picture now and then from a live stream, or from a recording played in real time.
 *
 * <ul>
 *   <li>It belongs to the thread that opened it, and starts no other. Interrupt that to stop it.
 *   <li>A stream can open other network addresses, as a playlist must, but never a file.
 *   <li>A failure is an {@link UnreadablePictureException}, which never quotes the address.
 * </ul>
 */
public final class StreamReader implements AutoCloseable {
  /** Over a wait this long, a live stream is not decoded, and gives its next key frame. */
  private static final Duration LONG_WAIT = Duration.ofSeconds(3);

  private final Watchdog watchdog;
  private final Demuxer demuxer;
  private final Decoder decoder;
  private final RgbConverter converter;
  private final boolean recording;
  private final long opened;
  private double seconds;
  private long lastStamp = Long.MAX_VALUE;

  private StreamReader(Watchdog watchdog, Demuxer demuxer, boolean file) {
    this.watchdog = watchdog;
    this.demuxer = demuxer;
    try {
      decoder = new Decoder(demuxer, 1);
    } catch (UnreadablePictureException e) {
      demuxer.close();
      throw e;
    }
    converter = new RgbConverter(demuxer.name());
    recording = file || demuxer.seconds() > 0;
    opened = System.nanoTime();
  }

  /** RTSP, or whatever comes over HTTP, such as HLS and MJPEG. It may be silent for so long. */
  public static StreamReader open(String address, Duration patience) {
    return open(patience, watchdog -> NetworkInput.open(address, watchdog), false);
  }

  public static StreamReader play(Path file) {
    return open(Duration.ZERO, _ -> Demuxer.ofFile(file), true);
  }

  private static StreamReader open(
      Duration patience, Function<Watchdog, Demuxer> opening, boolean file) {
    var watchdog = new Watchdog(patience);
    try {
      return new StreamReader(watchdog, opening.apply(watchdog), file);
    } catch (UnreadablePictureException e) {
      watchdog.close();
      throw e;
    }
  }

  /** Waits for the first sound frame from that {@link System#nanoTime} on. Empty at the end. */
  public Optional<Picture> pictureAt(long due) throws InterruptedException {
    watchdog.feed();
    if (!recording && due - System.nanoTime() > LONG_WAIT.toNanos()) {
      decoder.skipToKeyFrame(
          () -> {
            watchdog.feed();
            return System.nanoTime() - due >= 0;
          });
    }
    for (Optional<AVFrame> next = decoder.next(); next.isPresent(); next = decoder.next()) {
      AVFrame frame = next.get();
      try {
        refuseSilence();
        long shown = recording ? awaitShowing(frame) : System.nanoTime();
        watchdog.feed();
        if (shown - due >= 0 && !Decoder.isDamaged(frame)) {
          return Optional.of(converter.picture(frame));
        }
      } finally {
        av_frame_free(frame);
      }
    }
    refuseSilence();
    return Optional.empty();
  }

  @Override
  public void close() {
    // Saying goodbye to a server is a wait too.
    watchdog.feed();
    converter.close();
    decoder.close();
    demuxer.close();
    watchdog.close();
  }

  /** What FFmpeg still holds from before a silence is too old to pass for live. */
  private void refuseSilence() throws InterruptedException {
    if (Thread.currentThread().isInterrupted()) {
      throw new InterruptedException();
    }
    if (watchdog.hasStruck()) {
      throw new UnreadablePictureException(demuxer.name(), "it has gone silent");
    }
  }

  private long awaitShowing(AVFrame frame) throws InterruptedException {
    seconds += demuxer.secondsBetween(lastStamp, frame.best_effort_timestamp());
    lastStamp = frame.best_effort_timestamp();
    long shown = opened + (long) (seconds * 1e9);
    TimeUnit.NANOSECONDS.sleep(shown - System.nanoTime());
    return shown;
  }
}
