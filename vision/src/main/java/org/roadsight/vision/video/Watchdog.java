package org.roadsight.vision.video;

import java.time.Duration;
import org.bytedeco.ffmpeg.avformat.AVFormatContext;
import org.bytedeco.ffmpeg.avformat.AVIOInterruptCB;
import org.bytedeco.javacpp.Pointer;

/**
 * Ends FFmpeg's waiting once a stream has been silent for too long, or its thread is interrupted.
 * It guards the thread that made it, and once it has struck it stays so.
 */
final class Watchdog implements AutoCloseable {
  private static final ThreadLocal<Watchdog> OF_THREAD = new ThreadLocal<>();

  /** One for all streams, since JavaCPP has room for only ten callbacks of a kind. */
  private static final AVIOInterruptCB.Callback_Pointer CALLBACK =
      new AVIOInterruptCB.Callback_Pointer() {
        @Override
        public int call(Pointer unused) {
          Watchdog watchdog = OF_THREAD.get();
          return watchdog != null && watchdog.strikes() ? 1 : 0;
        }
      };

  private final Duration patience;
  private long fed = System.nanoTime();
  private boolean struck;

  Watchdog(Duration patience) {
    this.patience = patience;
    OF_THREAD.set(this);
  }

  AVFormatContext guard(AVFormatContext format) {
    format.interrupt_callback().callback(CALLBACK);
    return format;
  }

  void feed() {
    fed = System.nanoTime();
  }

  boolean hasStruck() {
    return struck || Thread.currentThread().isInterrupted();
  }

  @Override
  public void close() {
    OF_THREAD.remove();
  }

  private boolean strikes() {
    struck |= System.nanoTime() - fed > patience.toNanos();
    return hasStruck();
  }
}
