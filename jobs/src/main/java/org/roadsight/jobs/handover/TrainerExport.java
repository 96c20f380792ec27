package org.roadsight.jobs.handover;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.samples.Dataset;
import org.roadsight.data.samples.DatasetFrame;
import org.roadsight.data.scene.Side;
import org.roadsight.data.tuning.LlamaFactory;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.engine.tensor.Precision;
import org.roadsight.jobs.detectors.LearntPictures;
import org.roadsight.jobs.export.Exported;
import org.roadsight.jobs.models.Habits;
import org.roadsight.jobs.models.ModelSettings;
import org.roadsight.jobs.models.Recipe;
import org.roadsight.jobs.published.DatasetExport;
import org.roadsight.jobs.recipes.LastStage;
import org.roadsight.jobs.train.Topics;

/** Writes a dataset for another trainer, with boxes for its model and a script that trains it. */
public record TrainerExport(
    Workspace workspace, Dataset dataset, Set<Side> sides, Progress progress) {
  public static final String USUAL_RECIPE = "mits";

  /** Without a model, the target is the one that the papers tuned with this tool. */
  public Exported write(Tool tool, @Nullable String model, String recipe, Path folder) {
    Target target = Target.named(requireNonNullElse(model, tool.usualModel()));
    LastStage stage = LastStage.of(workspace, recipe, target.kind().modelType);
    var cutoff = new Cutoff(target.kind());
    var script = new Script(tool, target, stage, cutoff);
    var export = new DatasetExport(workspace, dataset, sides, progress);
    Set<String> taught = DatasetFrame.pictures(workspace.datasets().teachable(dataset));
    var topics = new Topics(List.of(), Recipe.Captions.BEST);
    Exported done =
        export.forTraining(
            folder,
            topics::among,
            (draft, _) -> new SideWriter(draft, tool, target, stage, cutoff),
            draft -> finish(draft, script, taught));
    done =
        done.noting(
            "Pictures and boxes are for %s, at up to %s pixels."
                .formatted(target.name(), String.format(Locale.ROOT, "%,d", stage.pixels().max())));
    if (Files.exists(folder.resolve(tool.file(Side.TRAIN, 2))) && tool == Tool.LLAVA) {
      done =
          done.noting(
              "Rows of several pictures are in files of their own, which LLaVA-NeXT reads and LLaVA does not.");
    }
    return done.noting(
        Files.exists(folder.resolve(Script.FILE))
            ? "Run its train.sh where %s is installed. It has the settings of the recipe %s."
                .formatted(tool.key, recipe)
            : "There is no train.sh, as %s."
                .formatted(
                    script.isPossible()
                        ? "there are no training rows"
                        : "LLaVA's trainer takes only LLaVA-1.5"));
  }

  private static void finish(Path folder, Script script, Set<String> taught) throws IOException {
    Tool tool = script.tool();
    Map<String, String> files = new LinkedHashMap<>();
    Stream.of(Side.values())
        .filter(side -> Files.exists(folder.resolve(tool.file(side, 1))))
        .forEach(side -> files.put(side.key(), tool.file(side, 1)));
    if (tool == Tool.LLAMA_FACTORY) {
      Files.writeString(
          folder.resolve(LlamaFactory.REGISTER), LlamaFactory.register(files).toPrettyString());
    }
    if (files.containsKey(Side.TRAIN.key()) && script.isPossible()) {
      Files.writeString(
          folder.resolve(Script.FILE), script.text(files.containsKey(Side.VALIDATION.key())));
      var settings =
          new ModelSettings(
              script.stage().pixels(), script.target().kind().profile, Precision.AUTO);
      new Habits(settings, script.stage().maxTokens(), false).writeTo(folder);
      new LearntPictures(folder).write(taught);
    }
  }
}
