package org.roadsight.spark;

import com.google.common.util.concurrent.Uninterruptibles;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.roadsight.core.RoadsightException;
import org.roadsight.jobs.stages.Stage;
import org.roadsight.jobs.stages.Worker;

/**
 * A stage that tells where and by which worker each number was handled, and refuses negative ones.
 */
record Probe(Path workspace, List<Path> inputs) implements Stage<Integer, Probe.Handled> {
  record Handled(int item, long process, long thread, long worker) {}

  @Override
  public Worker<Integer, Handled> open(int threads) {
    long worker = System.nanoTime();
    return (items, sink) -> {
      for (int item : items) {
        if (item < 0) {
          throw new RoadsightException("No such number.");
        }
        Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(5));
        sink.accept(
            new Handled(
                item, ProcessHandle.current().pid(), Thread.currentThread().threadId(), worker));
      }
    };
  }
}
