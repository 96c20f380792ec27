package org.roadsight.jobs.importing;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.roadsight.jobs.redaction.Gate;
import org.roadsight.jobs.stages.Runner;
import org.roadsight.jobs.stages.Sink;
import org.roadsight.jobs.stages.Stage;
import org.roadsight.jobs.stages.Worker;

/** Takes one kind of file through a source's entrance, wherever a runner does its work. */
interface Pass<I, R> extends Stage<I, R> {
  Entrance entrance();

  Worker<I, R> by(Inspector inspector);

  /** The gate is the one that this process has open. */
  default void run(Runner runner, Gate gate, List<I> pending, Sink<R> sink) {
    try (Worker<I, R> worker = runner.open(() -> by(entrance().inspector(gate)), () -> this)) {
      worker.work(pending, sink);
    }
  }

  @Override
  default Path workspace() {
    return entrance().workspace();
  }

  @Override
  default List<Path> inputs() {
    return Stream.concat(Stream.of(entrance().example()), entrance().finders().values().stream())
        .toList();
  }

  /** In another process, with a gate of its own. */
  @Override
  default Worker<I, R> open(int threads) {
    Gate gate = Gate.of(entrance().finders());
    Worker<I, R> worker = by(entrance().inspector(gate));
    return new Worker<>() {
      @Override
      public void work(List<I> items, Sink<R> sink) {
        worker.work(items, sink);
      }

      @Override
      public void close() {
        gate.close();
      }
    };
  }
}
