package org.roadsight.app.cli;

import com.google.common.base.Splitter;
import com.google.common.collect.Maps;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.roadsight.data.scene.Side;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.jobs.ablation.AblationJob;
import org.roadsight.jobs.eval.EvalOptions;
import org.roadsight.jobs.models.Model;
import org.roadsight.jobs.models.Models;
import org.roadsight.jobs.models.Runs;
import org.roadsight.jobs.models.TrainingRun;
import org.roadsight.jobs.recipes.Recipes;
import org.roadsight.jobs.train.FollowJob;
import org.roadsight.jobs.train.Team;
import org.roadsight.jobs.train.TrainJob;
import org.roadsight.jobs.train.TrainOptions;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "train",
    description =
        "Fine-tune a model by a recipe, or run an ablation. If it is stopped, the same command goes on.",
    footer =
        "%nExamples:%n  roadsight train --minutes 20 --name expressway%n  roadsight train replay-ablation --use driving=drawn --frames 50")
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

  @Option(
      names = "--test-frames",
      paramLabel = "N",
      description = "In an ablation, score only this many frames of each dataset.")
  private int testFrames = Integer.MAX_VALUE;

  @Mixin private TrainFlags training = new TrainFlags();
  @Mixin private MarkingFlags marking = new MarkingFlags();
  @Mixin private ModelFlags running = new ModelFlags();

  @Override
  boolean savesOnCtrlC() {
    return true;
  }

  @Override
  void run(Terminal terminal) {
    if (testFrames < 1) {
      throw wrongUsage("--test-frames must be 1 or more.");
    }
    Map<String, List<String>> datasets =
        Maps.transformValues(roles, Splitter.on(',').trimResults()::splitToList);
    TrainOptions options =
        training.options(new Recipes.Choice(recipe, datasets, keys), frames, null);
    Workspace workspace = Workspace.open(workspaceFolder());
    var models = new Models(workspace, running.options(), terminal.progress());
    Model pretrained = models.resolve(training.model);
    Model model = training.plain ? pretrained : models.groundedIfPossible(pretrained);

    // Before any wait for other processes.
    Recipes recipes = new TrainJob(workspace, terminal.progress()).check(model, options);
    if (!recipes.isAblation() && (testFrames < Integer.MAX_VALUE || marking.namesJudge())) {
      throw wrongUsage(
          "--test-frames and --judge are for ablations. Score a run of %s afterwards, with \"roadsight eval\"."
              .formatted(recipes.name()));
    }
    try (Team team = Team.join(System.getenv())) {
      if (team.leads()) {
        lead(workspace, models, model, options, team, terminal);
      } else {
        new FollowJob(workspace, team, terminal.progress()).run(training.dataset, model, options);
        terminal.result(Map.of(), "Done. Rank 0 holds the run.");
      }
    }
  }

  private void lead(
      Workspace workspace,
      Models models,
      Model model,
      TrainOptions options,
      Team team,
      Terminal terminal) {
    var job = new TrainJob(workspace, team, terminal.progress());
    var text = new TrainingText(new Runs(workspace.runs()), terminal);

    if (job.check(model, options).isAblation()) {
      Path home = workspace.folder();
      var scoring =
          new EvalOptions(
              Side.TEST,
              testFrames,
              marking.marking(home, home, running.backend, terminal.progress()));
      AblationJob.Result result =
          new AblationJob(workspace, models, team, terminal.progress())
              .run(training.dataset, model, options, scoring);
      text.print(result);
      terminal.next("ask PICTURE -q QUESTION --model " + result.arms().getLast().name());
    } else {
      TrainingRun run = job.run(training.dataset, model, options);
      text.print(run);
      terminal.next(Terminal.onDataset("eval " + run.name(), run.order().recipe().lastDataset()));
    }
  }
}
