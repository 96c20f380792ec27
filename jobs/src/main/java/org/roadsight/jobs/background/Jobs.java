package org.roadsight.jobs.background;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.FolderLock;
import org.roadsight.core.RoadsightException;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.jobs.models.ProcessMark;

/**
 * Starts, stops and lists a workspace's jobs. It holds nothing in memory, so a console that is
 * started again knows them all, and can stop those that have outlived the last one.
 */
public final class Jobs {
  private final Path workspace;
  private final Launcher launcher;

  public Jobs(Workspace workspace, Launcher launcher) {
    this.workspace = workspace.folder().toAbsolutePath();
    this.launcher = launcher;
  }

  public int count() {
    return (int) numbers().count();
  }

  /** Newest first. */
  public List<Job> page(long skipped, int most) {
    return newestFirst(skipped).limit(most).toList();
  }

  public Optional<Job> find(int number) {
    JobFolder folder = folder(number);
    return folder
        .order()
        .read()
        .map(
            order -> {
              // Asked first: a child that ended after its progress was read would seem to have
              // died.
              boolean alive = order.process().alive().isPresent();
              return new Job(
                  number,
                  order,
                  folder.stop().read().orElse(null),
                  alive,
                  folder
                      .progress()
                      .read()
                      .orElseGet(
                          () ->
                              new Logbook.Entry(
                                  order.start().time(), List.of(), null, false, null)));
            });
  }

  /** The last words of its JVM, which tell of a crash. */
  public String output(Job job) {
    return folder(job.number()).endOfLog();
  }

  /** Gives the job's number. The values are those of the stage's {@link Form}. */
  public int start(Form form, Function<String, List<String>> values, String user) {
    return start(form.stage(), form.arguments(values), user, null);
  }

  /** Gives the same command again, which does only what is left. */
  public int goOn(Job job, String user) {
    if (!job.canGoOn()) {
      throw new RoadsightException(
          "Job %d is %s, so there is nothing to go on with."
              .formatted(job.number(), job.state().key()));
    }
    return start(job.order().stage(), job.order().arguments(), user, job.number());
  }

  /** Lets it save its work and end. With {@code now}, what it has not saved is lost. */
  public void stop(Job job, String user, boolean now) {
    job.order()
        .process()
        .alive()
        .ifPresent(
            process -> {
              folder(job.number()).stop().write(new Job.Signature(user, Instant.now()));
              var _ = now ? process.destroyForcibly() : process.destroy();
            });
  }

  private synchronized int start(
      Stage stage, List<String> arguments, String user, @Nullable Integer continues) {
    try (var _ = FolderLock.take(workspace.resolve("jobs"))) {
      refuseSecond(stage);
      int number = numbers().max().orElse(0) + 1;
      JobFolder folder = folder(number);
      Files.createDirectory(folder.path());
      var signature = new Job.Signature(user, Instant.now());
      Process child =
          launcher.start(
              folder,
              Stream.concat(Stream.of(stage.key(), "--workspace=" + workspace), arguments.stream())
                  .toList());
      folder
          .order()
          .write(
              new Job.Order(
                  stage, arguments, signature, continues, ProcessMark.of(child.toHandle())));
      return number;
    } catch (IOException e) {
      throw new UncheckedIOException("Could not start " + stage.key() + ": " + e.getMessage(), e);
    }
  }

  /** Only the latest job of a stage can be alive. */
  private void refuseSecond(Stage stage) {
    newestFirst(0)
        .filter(it -> it.order().stage() == stage)
        .findFirst()
        .filter(Job::alive)
        .ifPresent(
            it -> {
              throw new RoadsightException(
                  "%s is running already, as job %d, started by %s. Wait for it, or stop it."
                      .formatted(stage.key(), it.number(), it.order().start().user()));
            });
  }

  private Stream<Job> newestFirst(long skipped) {
    return numbers()
        .boxed()
        .sorted(Comparator.reverseOrder())
        .skip(skipped)
        .flatMap(it -> find(it).stream());
  }

  private IntStream numbers() {
    return Stream.ofNullable(workspace.resolve("jobs").toFile().list())
        .flatMap(Arrays::stream)
        .filter(it -> it.matches("[1-9]\\d{0,8}"))
        .mapToInt(Integer::parseInt);
  }

  private JobFolder folder(int number) {
    return new JobFolder(workspace.resolve("jobs", Integer.toString(number)));
  }
}
