package org.roadsight.jobs.train;

import com.google.common.collect.Lists;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.Consumer;
import org.roadsight.core.progress.Progress;
import org.roadsight.engine.training.Example;
import org.roadsight.engine.training.Losses;
import org.roadsight.engine.training.Trainer;

/**
 * Takes the steps that a stage has left.
 *
 * @param validates false for a process that leaves that to another
 * @param checkpoint saves the trainer's state
 * @param interval between checkpoints
 * @param onlooker is told the losses so far, every few seconds
 */
record TrainingLoop(
    Trainer trainer,
    Reader reader,
    boolean validates,
    Runnable checkpoint,
    Duration interval,
    Consumer<Losses> onlooker,
    Progress progress) {
  /** The validation loss is measured this often, and before and after each epoch. */
  private static final int STEPS_PER_VALIDATION = 500;

  private static final Duration BETWEEN_PULSES = Duration.ofSeconds(2);

  void finish(List<Step> steps, int epochs) {
    Instant saved = Instant.now();
    Instant told = Instant.MIN;
    try (var meter = progress.start("Training", steps.size() - trainer.stepsTaken())) {
      for (int step = trainer.stepsTaken(); step < steps.size(); step++) {
        if (step % (steps.size() / epochs) % STEPS_PER_VALIDATION == 0) {
          validate(steps.size());
        }
        List<Example> batch = reader.read(steps.get(step));
        double loss = trainer.differentiate(batch, trainer.tokens(batch));
        // Only now are the weights known to give a finite loss, and so to be worth keeping.
        if (Thread.currentThread().isInterrupted()
            || !Instant.now().isBefore(saved.plus(interval))) {
          checkpoint.run();
          saved = Instant.now();
          meter.advance(0);
        }
        trainer.update(loss, steps.size());
        meter.show(1);
        if (Instant.now().isAfter(told.plus(BETWEEN_PULSES))) {
          onlooker.accept(trainer.losses());
          told = Instant.now();
        }
      }
    }
    if (validates && reader.heldOut().isEmpty()) {
      trainer.measure(reader.read(steps.getLast()).subList(0, 1)); // fails if they have diverged
    }
    validate(steps.size());
  }

  private void validate(int steps) {
    if (!validates) {
      return;
    }
    int step = trainer.stepsTaken();
    List<Double> losses = trainer.losses().training();
    double recent =
        losses.subList(step - Math.min(step, Math.ceilDiv(steps, 10)), step).stream()
            .mapToDouble(loss -> loss)
            .average()
            .orElse(0);
    List<Example> heldOut = Lists.transform(reader.heldOut(), reader::read);
    if (heldOut.isEmpty()) {
      if (step > 0) {
        progress.note(
            "Step %,d of %,d: training loss %.3f; nothing validates.", step, steps, recent);
      }
    } else if (step == 0) {
      progress.note("Step 0 of %,d: validation loss %.3f.", steps, trainer.validate(heldOut));
    } else {
      progress.note(
          "Step %,d of %,d: training loss %.3f, validation loss %.3f.",
          step, steps, recent, trainer.validate(heldOut));
    }
  }
}
