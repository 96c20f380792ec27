package org.roadsight.jobs.models;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.roadsight.core.FolderLock;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.files.RecordFile;
import org.roadsight.engine.checkpoint.AdapterFolder;

/** The training runs of a workspace: a folder each, with its record, adapter and checkpoint. */
public record Runs(Path folder) {

  public static boolean isName(String text) {
    return text.matches("(?U)\\w[\\w.-]{0,99}");
  }

  public List<TrainingRun> all() {
    return Stream.ofNullable(folder.toFile().list())
        .flatMap(Arrays::stream)
        .sorted()
        .flatMap(name -> find(name).stream())
        .toList();
  }

  public Optional<TrainingRun> find(String name) {
    return isName(name) ? recordIn(folder.resolve(name)).read() : Optional.empty();
  }

  /**
   * The name of the run that has this order, else the first free one of stem-1, stem-2 and so on.
   */
  public String nameFor(TrainingRun.Order order, String stem) {
    return all().stream()
        .filter(run -> run.order().equals(order))
        .map(TrainingRun::name)
        .findFirst()
        .or(
            () ->
                Stream.iterate(1, n -> n + 1)
                    .map(n -> stem + "-" + n)
                    .filter(this::isFree)
                    .findFirst())
        .orElseThrow();
  }

  /** Whether a new run of this name would meet nothing but the hidden files of a failed start. */
  public boolean isFree(String name) {
    return Stream.ofNullable(folder.resolve(name).toFile().list())
        .flatMap(Arrays::stream)
        .allMatch(file -> file.startsWith("."));
  }

  /** Keeps other commands from training this run, until the result is closed or this one dies. */
  public FolderLock claim(String name) {
    return FolderLock.tryTake(folder.resolve(name))
        .orElseThrow(
            () ->
                new RoadsightException(
                    "Another command is training %s. Wait for it, or give another --name."
                        .formatted(name)));
  }

  public void save(TrainingRun run) {
    recordIn(folder.resolve(run.name())).write(run);
  }

  /** Empty until its first stage starts. */
  public Optional<Pulse> pulse(String name) {
    return pulseOf(name).read();
  }

  public void save(String name, Pulse pulse) {
    pulseOf(name).write(pulse);
  }

  public AdapterFolder adapter(String name) {
    return new AdapterFolder(folder.resolve(name).resolve("adapter"));
  }

  /** The adapter as a stage left it. That of the last stage is the run's own. */
  public AdapterFolder adapterAfter(TrainingRun run, int stage) {
    List<Recipe.Stage> stages = run.order().recipe().stages();
    return stage == stages.size() - 1
        ? adapter(run.name())
        : new AdapterFolder(folder.resolve(run.name(), "after-" + stages.get(stage).name()));
  }

  /** Each stage has its own, so none can be resumed from another's. */
  public Path checkpoint(String name, Recipe.Stage stage) {
    return folder.resolve(name, "checkpoint-" + stage.name() + ".safetensors");
  }

  /**
   * For a grounded order: the latest finished run of the same model and dataset that has no
   * detector.
   */
  public Optional<TrainingRun> plainBeside(TrainingRun.Order order) {
    return latestFinished(
        other ->
            order.isGrounded()
                && !other.isGrounded()
                && other.recipe().hashes().equals(order.recipe().hashes())
                && other.baseModel().equals(order.baseModel()));
  }

  Optional<TrainingRun> latestFinished(Predicate<TrainingRun.Order> wanted) {
    return all().stream()
        .filter(run -> wanted.test(run.order()))
        .filter(TrainingRun::isFinished)
        .max(comparing(run -> requireNonNull(run.finishedAt())));
  }

  /** The run in whose folder an adapter lies. */
  static Optional<TrainingRun> ownerOf(AdapterFolder adapter) {
    return recordIn(adapter.folder().resolve("..")).read();
  }

  private RecordFile<Pulse> pulseOf(String name) {
    return new RecordFile<>(folder.resolve(name, ".pulse.json"), Pulse.class);
  }

  private static RecordFile<TrainingRun> recordIn(Path runFolder) {
    return new RecordFile<>(runFolder.resolve("run.json"), TrainingRun.class);
  }
}
