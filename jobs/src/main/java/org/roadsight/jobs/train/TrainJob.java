package org.roadsight.jobs.train;

import com.google.common.collect.Sets;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.chat.Profile;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.samples.Dataset;
import org.roadsight.data.scene.Side;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.engine.loading.BaseModel;
import org.roadsight.engine.training.Trainer;
import org.roadsight.jobs.detectors.LearntPictures;
import org.roadsight.jobs.grounding.Exhibits;
import org.roadsight.jobs.grounding.Grounding;
import org.roadsight.jobs.models.Model;
import org.roadsight.jobs.models.Runs;
import org.roadsight.jobs.models.TrainingRun;
import org.roadsight.jobs.models.TrainingRun.Order;

/**
 * Fine-tunes a model, on its detector's findings if it has one. Asked the same thing again, it goes
 * on with the earlier run or, if that has finished, does nothing. A run is never resumed under
 * other options or on another dataset.
 */
public final class TrainJob {
  private final Workspace workspace;
  private final Runs runs;
  private final Progress progress;

  public TrainJob(Workspace workspace, Progress progress) {
    this.workspace = workspace;
    this.runs = new Runs(workspace.runs());
    this.progress = progress;
  }

  public TrainingRun run(Dataset dataset, Model model, TrainOptions options) {
    return run(dataset, model, options, Instant.now(), false);
  }

  /** Counts the minutes from an earlier start, and leaves some of them for scoring the result. */
  public TrainingRun runBeforeScoring(
      Dataset dataset, Model model, TrainOptions options, Instant start) {
    return run(dataset, model, options, start, true);
  }

  /** Whether {@link #runBeforeScoring} would find its run begun or finished. */
  public boolean hasBegun(Dataset dataset, Model model, TrainOptions options) {
    Order order = order(dataset, model, options, true);
    return runs.find(name(order, options)).filter(run -> run.order().equals(order)).isPresent();
  }

  private TrainingRun run(
      Dataset dataset, Model model, TrainOptions options, Instant start, boolean scored) {
    Instant started = Instant.now();
    check(model, options);
    check(dataset);
    model.grounding().ifPresent(it -> check(it, dataset));
    Order order = order(dataset, model, options, scored);
    String name = name(order, options);

    try (var _ = runs.claim(name)) {
      Optional<TrainingRun> earlier = runs.find(name);
      if (earlier.isPresent() && !earlier.get().order().equals(order)) {
        throw new RoadsightException(
            "The run %s exists, with another dataset, model, detector or options. Choose another --name."
                .formatted(name));
      }
      if (earlier.isPresent() && earlier.get().isFinished()) {
        progress.note(
            "The run %s has already done this. For a new one, give another --name or --seed.",
            name);
        return earlier.get();
      }
      try (BaseModel base = model.openPretrained();
          Trainer trainer = Trainer.fresh(base, order.recipe().lora(), options.seed())) {
        var lessons =
            new Lessons(
                dataset,
                new Exhibits(workspace, model.grounding(), progress),
                size -> model.profile(base).on(size, base.budget()));
        var planner = new Planner(model, base, trainer, lessons, progress);
        int scoredModels = runs.plainBeside(order).isPresent() ? 3 : 2; // with the untuned one
        TrainingRun run =
            earlier.orElseGet(
                () ->
                    TrainingRun.planned(
                        name, order, planner.plan(order, dataset.summary(), scoredModels, start)));
        runs.save(run);
        Path adapter = runs.adapter(name).folder();
        model.grounding().ifPresent(it -> it.keepIn(adapter));
        var learnt = new LearntPictures(adapter);
        learnt.write(Sets.union(learnt.read(), lessons.picturesOfFirst(run.plan().frames())));
        return new TrainingLoop(base, trainer, lessons, runs, progress).finish(run, started);
      }
    }
  }

  private Order order(Dataset dataset, Model model, TrainOptions options, boolean scored) {
    return new Order(
        model.name(),
        model.settings(),
        model.grounding().map(Grounding::fingerprint).orElse(null),
        dataset.name(),
        dataset.hash(),
        Recipes.read(workspace, options),
        options.minutes(),
        scored,
        options.seed());
  }

  private String name(Order order, TrainOptions options) {
    return options.name() == null ? runs.nameFor(order) : options.name();
  }

  /** Fails as training would, for a model or a recipe that is of no use on any dataset. */
  public void check(Model model, TrainOptions options) {
    Recipes.read(workspace, options);
    if (model.isEndpoint()) {
      throw new RoadsightException(
          "%s is behind an endpoint, which can be asked and scored but not trained. Give --model a folder or a hub name."
              .formatted(model.name()));
    }
    if (model.settings().profile() == Profile.UNKNOWN) {
      throw new RoadsightException(
          "Boxes cannot be taught in an unknown scale. Leave out --profile, or name another.");
    }
    if (model.base().isPresent()) {
      throw new RoadsightException(
          "%s is already tuned. Name a pretrained model, such as %s."
              .formatted(model.name(), model.base().get().name()));
    }
  }

  private void check(Grounding detector, Dataset dataset) {
    Set<String> learnt = detector.learnt();
    for (Side side : List.of(Side.TEST, Side.VALIDATION)) {
      if (!Collections.disjoint(
          learnt, LearntPictures.forbidden(workspace.datasets(), dataset, side))) {
        throw new RoadsightException(
            "The detector of round %d learnt frames that are on the %s side of the dataset \"%s\". Run \"roadsight label\" and \"roadsight generate\" again, or give --no-detector."
                .formatted(detector.round().number(), side.key(), dataset.name()));
      }
    }
  }

  private void check(Dataset dataset) {
    if (dataset.summary().of(Side.TRAIN).frames() == 0) {
      throw new RoadsightException(
          "The dataset \"%s\" has no training frames. Import labelled frames of more cameras."
              .formatted(dataset.name()));
    }
    if (dataset.isStale(workspace.frames().revision())) {
      progress.note("Frames or labels have changed since this dataset was generated.");
    }
  }
}
