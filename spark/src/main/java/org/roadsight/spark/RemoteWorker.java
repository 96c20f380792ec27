package org.roadsight.spark;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Stopwatch;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.spark.api.java.JavaFutureAction;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.roadsight.core.AtomicFiles;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.jobs.stages.Sink;
import org.roadsight.jobs.stages.Stage;
import org.roadsight.jobs.stages.Worker;

/**
 * Stands for a stage's workers on all the executors.
 *
 * <ul>
 *   <li>Each portion of items is a Spark job of one task, so no executor waits for another.
 *   <li>Spark repeats a lost task and gives its result once. Results are handed on in order.
 *   <li>Only a few portions for each executor are under way or waiting their turn.
 * </ul>
 */
final class RemoteWorker<I, R> implements Worker<I, R> {
  private static final int UNFINISHED_PER_EXECUTOR = 2;
  private static final int HELD_PER_EXECUTOR = 8;
  private static final long POLL_MILLISECONDS = 50;
  private static final Duration PATIENCE = Duration.ofSeconds(30);

  private record Sent(int items, JavaFutureAction<List<Errand.Report>> report) {}

  private final JavaSparkContext spark;
  private final Progress progress;
  private final Path token;
  private final Broadcast<byte[]> stage;
  private final Stopwatch withoutExecutors = Stopwatch.createStarted();

  RemoteWorker(JavaSparkContext spark, Stage<I, R> stage, Progress progress) {
    this.spark = spark;
    this.progress = progress;
    this.token = Workspace.cache(stage.workspace()).resolve("spark-" + UUID.randomUUID());
    this.stage = spark.broadcast(Wire.write(List.of(stage)));
    AtomicFiles.write(token, new byte[0]);
  }

  @Override
  public void work(List<I> items, Sink<R> sink) {
    var portions = new Portions<>(items);
    Deque<Sent> sent = new ArrayDeque<>();
    try {
      while ((portions.hasNext() || !sent.isEmpty()) && sink.wantsMore()) {
        send(portions, sent);
        Optional<Errand.Report> due = await(sent.getFirst());
        if (due.isPresent()) {
          portions.took(sent.removeFirst().items(), due.get().nanoseconds());
          Wire.<R>read(due.get().results()).forEach(sink::accept);
          if (!due.get().failure().isEmpty()) {
            throw new RoadsightException(due.get().failure());
          }
        }
      }
    } finally {
      if (!spark.sc().isStopped()) {
        sent.forEach(it -> it.report().cancel(true));
      }
    }
  }

  @Override
  public void close() {
    var _ = token.toFile().delete();
  }

  private void send(Portions<I> portions, Deque<Sent> sent) {
    int executors = executors();
    long unfinished = sent.stream().filter(it -> !it.report().isDone()).count();
    while (portions.hasNext()
        && unfinished++ < (long) UNFINISHED_PER_EXECUTOR * executors
        && sent.size() < HELD_PER_EXECUTOR * executors) {
      List<I> some = portions.next(executors);
      List<URI> files =
          Wire.paths(some).stream().filter(Files::isReadable).map(Path::toUri).toList();
      var errand = new Errand(stage, token.toUri(), files);
      sent.add(
          new Sent(
              some.size(),
              spark.parallelize(List.of(Wire.write(some)), 1).map(errand).collectAsync()));
    }
  }

  /** At least one, since Spark may start executors only for tasks that wait. */
  private int executors() {
    if (spark.sc().isStopped()) {
      throw new CancellationException("Spark has stopped. The same command goes on from here.");
    }
    int besideDriver = spark.sc().statusTracker().getExecutorInfos().length - 1;
    if (besideDriver > 0 || spark.isLocal()) {
      withoutExecutors.reset().start();
    } else if (withoutExecutors.elapsed().compareTo(PATIENCE) > 0) {
      withoutExecutors.reset();
      progress.note(
          "Waiting for a worker of %s with free cores (%s) and memory (%s).",
          spark.master(),
          spark.getConf().get("spark.executor.cores"),
          spark.getConf().get("spark.executor.memory"));
    }
    return Math.max(1, besideDriver);
  }

  private static Optional<Errand.Report> await(Sent sent) {
    try {
      return Optional.of(sent.report().get(POLL_MILLISECONDS, TimeUnit.MILLISECONDS).getFirst());
    } catch (TimeoutException _) {
      return Optional.empty();
    } catch (ExecutionException e) {
      throw Failures.ofTask(requireNonNullElse(e.getCause(), e));
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
      throw new CancellationException("Stopped. The same command goes on from here.");
    }
  }
}
