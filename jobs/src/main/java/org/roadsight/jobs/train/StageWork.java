package org.roadsight.jobs.train;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.progress.Progress;
import org.roadsight.engine.checkpoint.AdapterFolder;
import org.roadsight.engine.loading.BaseModel;
import org.roadsight.engine.tensor.ProcessGroup;
import org.roadsight.engine.training.Losses;
import org.roadsight.engine.training.Trainer;
import org.roadsight.jobs.models.Recipe;
import org.roadsight.jobs.models.TrainingRun;

/** This process's share of one stage of a run. It writes nothing itself. */
final class StageWork implements AutoCloseable {
  private final BaseModel opened;
  private final Recipe.Stage stage;
  private final Reader reader;
  private final List<Step> steps;
  private final Trainer trainer;
  private final boolean validates;
  private final Progress progress;

  /**
   * What a stage starts from.
   *
   * @param earlier the adapter of the stage before
   * @param checkpoint need not exist
   */
  record Start(TrainingRun run, int stage, @Nullable AdapterFolder earlier, Path checkpoint) {}

  StageWork(Start start, BaseModel opened, Library library, ProcessGroup group, Progress progress) {
    TrainingRun run = start.run();
    long seed = run.order().seed() + start.stage();
    this.opened = opened;
    this.progress = progress;
    stage = run.order().recipe().stages().get(start.stage());
    validates = group.rank() == 0;
    reader = new Reader(Course.of(run, start.stage(), library), opened);
    reader.leaveOut(run.plan().stages().get(start.stage()).leftOut());
    steps =
        Step.all(reader.questions(), stage.training(), seed).stream()
            .map(step -> step.share(group.rank(), group.size()))
            .toList();
    trainer = Trainer.after(start.earlier(), opened, stage.training().lora(), seed);
    trainer.join(group);
    if (Files.exists(start.checkpoint())) {
      trainer.restore(start.checkpoint());
      progress.note(
          "Going on with %s from step %d of the stage \"%s\".",
          run.name(), trainer.stepsTaken(), stage.name());
    } else {
      progress.note("Training %s, stage \"%s\".", run.name(), stage.name());
    }
  }

  /** Takes the steps that are left, and offers the trainer for a checkpoint at each interval. */
  Trainer finish(Consumer<Trainer> checkpoint, Duration interval, Consumer<Losses> onlooker) {
    onlooker.accept(trainer.losses());
    encode();
    new TrainingLoop(
            trainer,
            reader,
            validates,
            () -> checkpoint.accept(trainer),
            interval,
            onlooker,
            progress)
        .finish(steps, stage.training().epochs());
    return trainer;
  }

  @Override
  public void close() {
    trainer.close();
  }

  /** Fills the cache first, so that the encoder's memory is free before the gradients need it. */
  private void encode() {
    List<Integer> lessons =
        Stream.concat(
                steps.stream()
                    .skip(trainer.stepsTaken())
                    .flatMap(step -> step.pieces().stream())
                    .map(Step.Piece::lesson),
                validates ? reader.heldOut().stream() : Stream.empty())
            .distinct()
            .toList();
    try (var meter = progress.start("Encoding frames", lessons.size())) {
      for (int lesson : lessons) {
        opened.vision().features(opened.prepare(reader.read(lesson).prefix()));
        meter.advance(1);
      }
    }
    opened.vision().unload();
  }
}
