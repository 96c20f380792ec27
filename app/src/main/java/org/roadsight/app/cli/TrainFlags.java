package org.roadsight.app.cli;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.RoadsightException;
import org.roadsight.data.samples.Dataset;
import org.roadsight.jobs.models.Models;
import org.roadsight.jobs.recipes.Recipes;
import org.roadsight.jobs.train.TrainOptions;
import picocli.CommandLine.Option;

/** The options of every command that trains. */
final class TrainFlags {
  @Option(
      names = "--model",
      paramLabel = "MODEL",
      description = "A folder or a hub name. Default: ${DEFAULT-VALUE}.")
  String model = Models.DEFAULT;

  @Option(names = "--dataset", paramLabel = "NAME", description = "Default: ${DEFAULT-VALUE}.")
  String dataset = Dataset.DEFAULT_NAME;

  @Option(
      names = "--name",
      paramLabel = "NAME",
      description = "A name for the run. Default: run-1, run-2 and so on.")
  private @Nullable String name;

  @Option(
      names = "--epochs",
      paramLabel = "N",
      description = "Passes over the frames. Default: the recipe's.")
  private @Nullable Integer epochs;

  @Option(
      names = "--minutes",
      paramLabel = "N",
      description =
          "Use as many frames as fit in this time. Default: 30 for run, 8 for demo, all frames for train.")
  @Nullable Double minutes;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Decides all that is random. Default: 0.")
  long seed;

  @Option(
      names = "--no-detector",
      description = "Tune the model on the pictures alone, without a detector's findings.")
  boolean plain;

  TrainOptions options(
      Recipes.Choice recipe, @Nullable Integer frames, @Nullable Double defaultMinutes) {
    Map<String, String> keys = new HashMap<>(recipe.training());
    if (epochs != null) {
      if (epochs < 1) {
        throw new RoadsightException("--epochs must be above 0.");
      }
      keys.put("epochs", epochs.toString());
    }
    return new TrainOptions(
        name,
        new Recipes.Choice(recipe.name(), recipe.datasets(), keys),
        frames,
        minutes == null ? defaultMinutes : minutes,
        seed);
  }
}
