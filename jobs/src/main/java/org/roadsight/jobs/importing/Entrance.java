package org.roadsight.jobs.importing;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.roadsight.data.workspace.PictureStore;
import org.roadsight.jobs.redaction.FrameGate;
import org.roadsight.jobs.redaction.Gate;
import org.roadsight.jobs.stages.Sink;
import org.roadsight.jobs.stages.Worker;
import org.roadsight.vision.redaction.Region;

/**
 * What the pictures and videos of one source pass through, wherever they are opened.
 *
 * @param finders as {@link Gate#files}
 * @param storedByOriginal as {@link MaskFiles#storedByOriginal}
 */
record Entrance(
    Path workspace,
    Map<Region.Kind, Path> finders,
    Map<String, String> storedByOriginal,
    String source,
    Keep keep,
    boolean drawn) {
  Inspector inspector(Gate gate) {
    var intake =
        new Intake(PictureStore.in(workspace), new FrameGate(gate, workspace, storedByOriginal));
    return new Inspector(intake, source, keep, drawn);
  }

  /** The finders, and one of the originals, which stands for all. */
  List<Path> inputs(Path original) {
    return Stream.concat(Stream.of(original), finders.values().stream()).toList();
  }

  /** A worker with a gate of its own. */
  <I, R> Worker<I, R> open(Function<Inspector, Worker<I, R>> pass) {
    Gate gate = Gate.of(finders);
    Worker<I, R> worker = pass.apply(inspector(gate));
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
