package org.roadsight.jobs;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.roadsight.core.Natives;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.samples.Dataset;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.engine.tensor.Precision;
import org.roadsight.jobs.ask.AskJob;
import org.roadsight.jobs.eval.EvalJob;
import org.roadsight.jobs.eval.EvalOptions;
import org.roadsight.jobs.importing.Changes;
import org.roadsight.jobs.importing.ImportJob;
import org.roadsight.jobs.importing.ImportOptions;
import org.roadsight.jobs.importing.Redaction;
import org.roadsight.jobs.label.LabelJob;
import org.roadsight.jobs.label.LabelOptions;
import org.roadsight.jobs.models.ModelOptions;
import org.roadsight.jobs.models.Models;
import org.roadsight.jobs.models.TrainingRun;
import org.roadsight.jobs.train.TrainJob;
import org.roadsight.jobs.train.TrainOptions;
import org.roadsight.jobs.writing.WritingJob;

/**
 * The stages on one workspace, with the command line's defaults. For other options, use the job
 * that each method names.
 *
 * {@snippet :
 * var roadsight = Roadsight.in(Path.of("workspace"));
 * roadsight.importFootage(Path.of("footage"));
 * Dataset dataset = roadsight.generate();
 * TrainingRun run = roadsight.train(Roadsight.DEFAULT_MODEL, dataset, TrainOptions.within(20));
 * roadsight.ask(run.name(), List.of(Path.of("frame.jpg")), List.of("Is it night?"));
 * }
 *
 * <ul>
 *   <li>There is nothing to close. A call opens the models that it needs and frees them.
 *   <li>A model is named as on the command line: a run, a folder, a hub name or {@code URL#name}.
 *   <li>What a user can mend is a {@link RoadsightException} that says how.
 *   <li>Interrupting the thread stops a call, and the same call later goes on from there.
 *   <li>Call from a platform thread, not a virtual one: libtorch keeps state for each thread.
 * </ul>
 *
 * @param folder the workspace, which the first import creates; asking needs none
 */
public record Roadsight(Path folder, ModelOptions options, Progress progress) {
  /** The hub name of a model that is small enough to tune on a CPU. */
  public static final String DEFAULT_MODEL = Models.DEFAULT;

  private static final long SEED = 0;

  public Roadsight {
    Natives.checkPlatform();
    Natives.prepare();
  }

  /** Runs models in the default way, and reports nothing. */
  public static Roadsight in(Path folder) {
    return new Roadsight(folder, ModelOptions.defaults(), Progress.SILENT);
  }

  /**
   * Puts every question to every picture, through an {@link AskJob}. The model loads once for a
   * call, so hand over all pictures together.
   *
   * @return the answers by picture, and within a picture by question
   */
  public List<AskJob.Answer> ask(String model, List<Path> pictures, List<String> questions) {
    List<AskJob.Answer> answers = new ArrayList<>();
    new AskJob(new Models(folder, options, progress).resolve(model), progress)
        .run(pictures, false, questions, answers::add);
    return List.copyOf(answers);
  }

  /** Brings in pictures, videos and their labels, with faces, plates and text masked. */
  public Changes importFootage(Path footage) {
    return importFootage(footage, ImportOptions.of(Redaction.ALL));
  }

  /** The same under other options, through an {@link ImportJob}. */
  public Changes importFootage(Path footage, ImportOptions importing) {
    return new ImportJob(folder, progress).run(List.of(footage), importing);
  }

  /** Trains a detector and proposes labels for the frames that lack them: a {@link LabelJob}. */
  public LabelJob.Result label(double minutes) {
    Precision precision = requireNonNullElse(options.precision(), Precision.AUTO);
    return new LabelJob(Workspace.open(folder), progress)
        .run(LabelOptions.of(minutes, SEED, precision, options.device(), options.threads()));
  }

  /** Freezes questions on the labels as the default dataset, through a {@link WritingJob}. */
  public Dataset generate() {
    return new WritingJob(Workspace.open(folder), SEED, progress).freeze(Dataset.DEFAULT_NAME);
  }

  /**
   * Fine-tunes a model through a {@link TrainJob}, with a detector's findings if one was trained.
   * The run's name then names the tuned model.
   */
  public TrainingRun train(String model, Dataset dataset, TrainOptions training) {
    Workspace workspace = Workspace.open(folder);
    Models models = forDatasets(workspace);
    return new TrainJob(workspace, progress)
        .run(dataset.name(), models.groundedIfPossible(models.resolve(model)), training);
  }

  /**
   * Scores a model and its baselines on the test cameras, and writes a report: an {@link EvalJob}.
   */
  public EvalJob.Result evaluate(String model, Dataset dataset) {
    Workspace workspace = Workspace.open(folder);
    Models models = forDatasets(workspace);
    return new EvalJob(workspace, progress)
        .run(dataset, EvalOptions.ALL, List.of(models.resolve(model)), models);
  }

  private Models forDatasets(Workspace workspace) {
    return new Models(workspace, options.forDatasets(), progress);
  }
}
