package org.roadsight.jobs.train;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.samples.Dataset;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.engine.checkpoint.AdapterFolder;
import org.roadsight.engine.tensor.Device;
import org.roadsight.engine.tensor.Precision;
import org.roadsight.jobs.generate.GenerateJob;
import org.roadsight.jobs.generate.RoadPictures;
import org.roadsight.jobs.importing.ImportJob;
import org.roadsight.jobs.importing.ImportOptions;
import org.roadsight.jobs.importing.Redaction;
import org.roadsight.jobs.label.LabelJob;
import org.roadsight.jobs.label.LabelOptions;
import org.roadsight.jobs.models.Model;
import org.roadsight.jobs.models.ModelOptions;
import org.roadsight.jobs.models.Models;
import org.roadsight.jobs.models.Runs;
import org.roadsight.jobs.models.TrainingRun;
import org.roadsight.jobs.recipes.Recipes;

/** A workspace with a dataset of {@link RoadPictures}, and the tiny models of fixtures/. */
public record TinyStudio(Workspace workspace, Dataset dataset, Models models) {
  public static final String MODEL = "../fixtures/tiny-smolvlm";
  public static final String BACKBONE = "../fixtures/tiny-resnet";
  public static final ModelOptions RUNNING =
      new ModelOptions(32 * 32, null, null, Precision.FP32, 4, true, Device.CPU, 1);

  public static TinyStudio in(Path folder) {
    RoadPictures.write(folder.resolve("footage"), 7, true);
    new ImportJob(folder, Progress.SILENT)
        .run(List.of(folder.resolve("footage")), ImportOptions.of(Redaction.NONE));
    Workspace workspace = Workspace.open(folder);
    return new TinyStudio(
        workspace,
        new GenerateJob(workspace, Progress.SILENT).run("a", 0),
        new Models(workspace, RUNNING, Progress.SILENT));
  }

  public Model pretrained() {
    return models.resolve(MODEL);
  }

  /** Trains a detector for two steps, and returns the model with its findings. */
  public Model grounded() {
    new LabelJob(workspace, Progress.SILENT)
        .run(new LabelOptions(10, null, BACKBONE, 2, 0, Precision.FP32, Device.CPU, 1));
    return models.grounded(pretrained());
  }

  public TrainingRun train(String name, Model model, Progress progress) {
    return new TrainJob(workspace, progress)
        .run(dataset.name(), model, options(name, Recipes.DEFAULT, 0));
  }

  /** One epoch of a recipe. */
  public static TrainOptions options(String name, String recipe, long seed) {
    return new TrainOptions(
        name, new Recipes.Choice(recipe, Map.of(), Map.of("epochs", "1")), null, null, seed);
  }

  public AdapterFolder adapter(String run) {
    return new Runs(workspace.runs()).adapter(run);
  }
}
