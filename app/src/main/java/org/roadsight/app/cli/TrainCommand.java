package org.roadsight.app.cli;

import com.google.common.base.Splitter;
import com.google.common.collect.Maps;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.roadsight.data.samples.Dataset;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.jobs.models.Model;
import org.roadsight.jobs.models.Models;
import org.roadsight.jobs.models.Runs;
import org.roadsight.jobs.models.TrainingRun;
import org.roadsight.jobs.recipes.Recipes;
import org.roadsight.jobs.train.TrainJob;
import org.roadsight.jobs.train.TrainOptions;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "train",
    description = "Fine-tune a model on a dataset. If it is stopped, the same command goes on.",
    footer = "%nExample:%n  roadsight train --minutes 20 --name expressway")
final class TrainCommand extends Subcommand {
  @Parameters(
      paramLabel = "RECIPE",
      arity = "0..1",
      description =
          "mits, multi-round, univlt, caption-ablation, replay-ablation, a YAML file, or the name"
              + " of one in the workspace's recipes/. Default: ${DEFAULT-VALUE}.")
  private String recipe = Recipes.DEFAULT;

  @Option(
      names = "--use",
      paramLabel = "ROLE=DATASETS",
      description = "Fill a role of the recipe, as in driving=lingoqa,coda-lm. Repeatable.")
  private Map<String, String> roles = new HashMap<>();

  @Option(
      names = "--set",
      paramLabel = "KEY=VALUE",
      description = "Change a key of the recipe's training, as in batch=4. Repeatable.")
  private Map<String, String> keys = new HashMap<>();

  @Option(
      names = "--frames",
      paramLabel = "N",
      description = "Learn only this many frames of each dataset, spread over cameras and time.")
  private @Nullable Integer frames;

  @Mixin private TrainFlags training = new TrainFlags();
  @Mixin private ModelFlags running = new ModelFlags();

  record Result(
      String name,
      Path adapter,
      boolean grounded,
      int frames,
      int questions,
      int unreviewed,
      int steps,
      double seconds) {}

  @Override
  boolean savesOnCtrlC() {
    return true;
  }

  @Override
  void run(Terminal terminal) {
    Map<String, List<String>> datasets =
        Maps.transformValues(roles, Splitter.on(',').trimResults()::splitToList);
    TrainOptions options =
        training.options(new Recipes.Choice(recipe, datasets, keys), frames, null);
    Workspace workspace = Workspace.open(workspaceFolder());
    var models = new Models(workspace, running.options(), terminal.progress());
    Model pretrained = models.resolve(training.model);
    Model model = training.plain ? pretrained : models.groundedIfPossible(pretrained);

    TrainingRun run =
        new TrainJob(workspace, terminal.progress()).run(training.dataset, model, options);

    TrainingRun.Plan plan = run.plan();
    Path adapter = new Runs(workspace.runs()).adapter(run.name()).folder();
    terminal.result(
        new Result(
            run.name(),
            adapter,
            run.order().isGrounded(),
            plan.frames(),
            plan.questions(),
            plan.unreviewed(),
            plan.steps(),
            run.seconds()),
        String.format(
            Locale.ROOT,
            "Trained %s on %,d questions about %,d frames: %,d steps in %,.0f s.%nAdapter: %s",
            run.name(),
            plan.questions(),
            plan.frames(),
            plan.steps(),
            run.seconds(),
            adapter));
    String last = run.order().recipe().stages().getLast().data().getFirst().dataset();
    terminal.next(
        "eval " + run.name() + (last.equals(Dataset.DEFAULT_NAME) ? "" : " --dataset " + last));
  }
}
