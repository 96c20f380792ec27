package org.roadsight.jobs.run;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.files.RecordFile;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.samples.Dataset;
import org.roadsight.data.scene.Scene;
import org.roadsight.data.scene.Side;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.jobs.eval.EvalJob;
import org.roadsight.jobs.eval.EvalOptions;
import org.roadsight.jobs.generate.Split;
import org.roadsight.jobs.importing.Changes;
import org.roadsight.jobs.importing.ImportJob;
import org.roadsight.jobs.importing.ImportOptions;
import org.roadsight.jobs.label.LabelOptions;
import org.roadsight.jobs.models.Model;
import org.roadsight.jobs.models.ModelOptions;
import org.roadsight.jobs.models.Models;
import org.roadsight.jobs.models.TrainingRun;
import org.roadsight.jobs.train.TrainJob;
import org.roadsight.jobs.train.TrainOptions;
import org.roadsight.jobs.writing.WritingJob;

/** From footage to a tuned model and its report. Run again, each stage does what is left. */
public record RunJob(Path workspaceFolder, Progress progress) {
  private static final String NO_TEST_CAMERA =
      "No camera is left to test on, so a model could not be scored. Add frames of a second camera, or name the cameras with --camera.";

  /** The options of the stages. The minutes in {@code training} cover them all, but no download. */
  public record Options(
      ImportOptions importing,
      Detecting detecting,
      String dataset,
      String model,
      ModelOptions running,
      TrainOptions training) {}

  /**
   * How detectors take part.
   *
   * @param grounded whether the model reads a detector's findings, if labels allow one to be
   *     trained
   * @param backbone as in {@link LabelOptions}
   * @param proposer a pretrained detector to label with, in which case none is trained; null for
   *     the usual choice
   */
  public record Detecting(boolean grounded, String backbone, @Nullable String proposer) {}

  public EvalJob.Result run(List<Path> footage, Options options) {
    return run(footage, options, Instant.now());
  }

  /** Counts the minutes from an earlier time, for a caller that had to make the footage first. */
  public EvalJob.Result run(List<Path> footage, Options options, Instant began) {
    progress.note(
        "Plan: import the footage, %s, generate questions, tune %s, and score it on cameras it has not seen.",
        options.detecting().grounded() && options.detecting().proposer() == null
            ? "train a detector and label what is unlabelled"
            : "label what is unlabelled",
        Models.shown(options.model()));
    Changes changes = new ImportJob(workspaceFolder, progress).run(footage, options.importing());
    progress.note(
        "Frames: %,d added, %,d updated, %,d unchanged.",
        changes.added(), changes.updated(), changes.unchanged());

    // Too few cameras, a wrong name or recipe must show now, and not after the detector's minutes.
    Workspace workspace = Workspace.open(workspaceFolder);
    checkCameras(workspace);
    Models models = new Models(workspace, options.running(), progress);
    Duration imported = Duration.between(began, Instant.now());
    Model pretrained = models.resolve(options.model());
    Instant start = Instant.now().minus(imported);
    TrainJob train = new TrainJob(workspace, progress);
    train.check(pretrained, options.training());

    Supplier<Model> model =
        () -> options.detecting().grounded() ? models.groundedIfPossible(pretrained) : pretrained;
    var lastDetecting =
        new RecordFile<>(workspace.runs().resolve("detecting.json"), Detecting.class);
    // More labelling would change the dataset or the thresholds, and so abandon that run.
    Optional<Dataset> begun =
        current(workspace, options.dataset())
            .filter(_ -> lastDetecting.read().stream().allMatch(options.detecting()::equals))
            .filter(it -> train.hasBegun(it.name(), model.get(), options.training()));
    Dataset dataset;
    if (begun.isPresent()) {
      progress.note("An earlier run had these options, so its labels and dataset are kept.");
      dataset = begun.get();
    } else {
      start = start.plus(new Labelling(workspace, progress).run(options, imported));
      dataset = generate(workspace, options);
      lastDetecting.write(options.detecting());
    }
    TrainingRun run =
        train
            .runBeforeScoring(
                dataset.name(), model.get(), options.training(), Integer.MAX_VALUE, start)
            .getFirst();
    return new EvalJob(workspace, progress)
        .run(
            dataset,
            new EvalOptions(Side.TEST, run.plan().testFrames()),
            List.of(models.resolve(run.name())),
            models);
  }

  private static void checkCameras(Workspace workspace) {
    List<Scene> scenes = workspace.frames().scenes();
    if (!scenes.isEmpty() && !Split.wouldTestAny(workspace, scenes)) {
      throw new RoadsightException(NO_TEST_CAMERA);
    }
  }

  /** The dataset of this name, unless frames or labels have changed since it was frozen. */
  private static Optional<Dataset> current(Workspace workspace, String name) {
    return workspace.datasets().all().stream()
        .filter(it -> it.name().equals(name) && !it.isStale(workspace.frames().revision()))
        .findFirst();
  }

  private Dataset generate(Workspace workspace, Options options) {
    Dataset dataset =
        new WritingJob(workspace, options.training().seed(), progress).freeze(options.dataset());
    progress.note(
        "Dataset \"%s\" (%s) has %,d questions.",
        dataset.name(), dataset.shortHash(), dataset.summary().questions());
    if (dataset.summary().of(Side.TEST).frames() == 0) {
      throw new RoadsightException(NO_TEST_CAMERA);
    }
    return dataset;
  }
}
