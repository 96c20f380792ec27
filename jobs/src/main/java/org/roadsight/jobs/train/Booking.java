package org.roadsight.jobs.train;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.progress.Progress;
import org.roadsight.jobs.models.Runs;
import org.roadsight.jobs.models.TrainingRun;
import org.roadsight.jobs.models.TrainingRun.Order;

/** An order, under the name of the run that carries it out. */
record Booking(Runs runs, String name, Order order) {
  /** With no name chosen: that of the run which has this order, else a free one. */
  static Booking of(Runs runs, Order order, @Nullable String chosen, boolean arm) {
    String stem = arm ? order.recipe().name() : "run";
    if (chosen == null) {
      return new Booking(runs, runs.nameFor(order, stem), order);
    }
    return new Booking(runs, TrainOptions.checked(arm ? chosen + "-" + stem : chosen), order);
  }

  boolean hasBegun() {
    return runs.find(name).filter(run -> run.order().equals(order)).isPresent();
  }

  /** The run as far as it has got. One that had another order is never taken up. */
  Optional<TrainingRun> earlier() {
    Optional<TrainingRun> earlier = runs.find(name);
    if (earlier.isPresent() && !earlier.get().order().equals(order)) {
      throw new RoadsightException(
          "The run %s exists, with another %s. Choose another --name."
              .formatted(name, order.difference(earlier.get().order())));
    }
    if (earlier.isEmpty() && !runs.isFree(name)) {
      throw new RoadsightException(
          "%s holds files, but no run.json to say how they were made. Move it away, or choose another --name."
              .formatted(runs.folder().resolve(name)));
    }
    return earlier;
  }

  /** For a new run: says why it is not a stopped run of the same recipe that goes on. */
  void explainStart(Progress progress) {
    for (TrainingRun run : runs.all()) {
      if (!run.isFinished()
          && !run.order().equals(order)
          && run.order().recipe().name().equals(order.recipe().name())) {
        progress.note(
            "%s is unfinished but had another %s, so %s starts from the beginning.",
            run.name(), order.difference(run.order()), name);
      }
    }
  }
}
