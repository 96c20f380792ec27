package org.roadsight.app.cli;

import com.google.common.util.concurrent.Uninterruptibles;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.function.IntSupplier;

/** Lets Ctrl-C, or a polite kill, cancel a job so that it can save its work first. */
final class CtrlC {
  /** A step can take far longer. The periodic checkpoint then has to do. */
  private static final Duration PATIENCE = Duration.ofSeconds(20);

  private CtrlC() {}

  /** Interrupts the work if the program is told to end, and holds that end back until it stops. */
  static int cancels(IntSupplier work) {
    Thread worker = Thread.currentThread();
    var ended = new CountDownLatch(1);
    Runnable cancel =
        () -> {
          if (ended.getCount() > 0) {
            worker.interrupt();
            var _ = Uninterruptibles.awaitUninterruptibly(ended, PATIENCE);
          }
        };
    Runtime.getRuntime().addShutdownHook(new Thread(cancel));
    try {
      return work.getAsInt();
    } finally {
      ended.countDown();
    }
  }
}
