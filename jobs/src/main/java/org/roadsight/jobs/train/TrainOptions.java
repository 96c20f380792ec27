package org.roadsight.jobs.train;

import org.jspecify.annotations.Nullable;
import org.roadsight.core.RoadsightException;
import org.roadsight.jobs.models.Runs;
import org.roadsight.jobs.recipes.Recipes;

/**
 * What to train, beyond the model and the dataset.
 *
 * @param name null to number the run, or to go on with an earlier one that had the same options
 * @param frames the most of each dataset, or null for all
 * @param minutes null for no limit
 */
public record TrainOptions(
    @Nullable String name,
    Recipes.Choice recipe,
    @Nullable Integer frames,
    @Nullable Double minutes,
    long seed) {
  public TrainOptions {
    if (name != null) {
      checked(name);
    }
    if ((frames != null && frames < 1)
        || (minutes != null && !(minutes > 0 && Double.isFinite(minutes)))) {
      throw new RoadsightException("--frames and --minutes must be above 0.");
    }
  }

  public static TrainOptions within(double minutes) {
    return new TrainOptions(null, Recipes.Choice.of(Recipes.DEFAULT), null, minutes, 0);
  }

  static String checked(String name) {
    if (!Runs.isName(name)) {
      throw new RoadsightException(
          "\"%s\" cannot name a run. Use up to 100 letters, digits, dots and hyphens."
              .formatted(name));
    }
    return name;
  }
}
