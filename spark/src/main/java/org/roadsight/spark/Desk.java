package org.roadsight.spark;

import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.apache.spark.SparkEnv;
import org.apache.spark.TaskContext;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.Natives;
import org.roadsight.core.RoadsightException;
import org.roadsight.jobs.stages.Stage;
import org.roadsight.jobs.stages.Worker;

/**
 * An executor's one worker, which stays loaded from task to task until another stage comes. It has
 * a thread of its own, since libtorch keeps a pool and a thread count for each thread that calls
 * it.
 */
final class Desk {
  static final Desk OWN = new Desk();

  private final ExecutorService thread =
      Executors.newSingleThreadExecutor(
          Thread.ofPlatform().name("roadsight-worker").daemon().factory());
  private @Nullable URI token;
  private @Nullable Worker<Object, Object> worker;

  private Desk() {
    Natives.prepare();
  }

  Errand.Report run(Errand errand, List<Object> items, TaskContext task)
      throws InterruptedException, ExecutionException {
    return thread.submit(() -> work(errand, items, task)).get();
  }

  private Errand.Report work(Errand errand, List<Object> items, TaskContext task) {
    List<Object> results = new ArrayList<>();
    boolean sound = false;
    try {
      Worker<Object, Object> loaded = load(errand);
      // A worker would set a file aside as damaged if only this machine cannot read it.
      errand.files().stream().map(Path::of).forEach(it -> requireShared(it, it));
      long start = System.nanoTime();
      loaded.work(
          items,
          result -> {
            task.killTaskIfInterrupted();
            results.add(result);
          });
      sound = true;
      return new Errand.Report(Wire.write(results), System.nanoTime() - start, "");
    } catch (RoadsightException | UncheckedIOException e) {
      String where = "On the executor at " + SparkEnv.get().blockManager().blockManagerId().host();
      return new Errand.Report(Wire.write(results), 0, where + ": " + e.getMessage());
    } finally {
      if (!sound) {
        unload();
      }
    }
  }

  private Worker<Object, Object> load(Errand errand) {
    if (worker == null || !errand.token().equals(token)) {
      unload();
      Stage<Object, Object> stage =
          Wire.<Stage<Object, Object>>read(errand.stage().value()).getFirst();
      // A folder of the same name on the executor's own disk would swallow the pictures.
      requireShared(stage.workspace(), Path.of(errand.token()));
      stage.inputs().forEach(it -> requireShared(it, it));
      worker = stage.open(SparkEnv.get().conf().getInt("spark.task.cpus", 1));
      token = errand.token();
    }
    return worker;
  }

  private void unload() {
    Worker<Object, Object> old = worker;
    worker = null;
    if (old != null) {
      old.close();
    }
  }

  private static void requireShared(Path path, Path proof) {
    if (!Files.isReadable(proof)) {
      throw new RoadsightException(
          "%s cannot be seen as the driver sees it. Put it on storage that every worker has at that path and may read."
              .formatted(path));
    }
  }
}
