package org.roadsight.jobs.models;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.chat.Profile;
import org.roadsight.core.picture.PixelBudget;
import org.roadsight.engine.tensor.Backend;
import org.roadsight.engine.tensor.Device;
import org.roadsight.engine.tensor.Precision;

/**
 * How a model runs. What is null is taken from its training run, or else is the default.
 *
 * @param maxTokensChosen false if the limit is a command's default, which is too low for endpoints
 */
public record ModelOptions(
    @Nullable Integer maxPixels,
    @Nullable Integer minPixels,
    @Nullable Profile profile,
    @Nullable Precision precision,
    int maxTokens,
    boolean maxTokensChosen,
    Device device,
    int threads) {
  /** Enough for the longest answer that a generated question has: a list of three boxes. */
  public static final int SHORT_ANSWER = 64;

  public static final int LONG_ANSWER = 256;

  public ModelOptions {
    if (maxTokens < 1 || threads < 1) {
      throw new RoadsightException("--max-tokens and --threads must be at least 1.");
    }
  }

  public static ModelOptions defaults() {
    return new ModelOptions(
        null,
        null,
        null,
        null,
        LONG_ANSWER,
        false,
        Device.AUTO,
        Runtime.getRuntime().availableProcessors());
  }

  /** With answers as long as a dataset's questions need, unless a limit was chosen. */
  public ModelOptions forDatasets() {
    return maxTokensChosen
        ? this
        : new ModelOptions(
            maxPixels, minPixels, profile, precision, SHORT_ANSWER, false, device, threads);
  }

  ModelOptions choosing(int tokens) {
    return new ModelOptions(
        maxPixels, minPixels, profile, precision, tokens, true, device, threads);
  }

  /** The language model's precision is not the detector's. */
  Backend detectorBackend() {
    return new Backend(device, Precision.AUTO, threads);
  }

  /** With the longest answer that a run's recipe asks for, unless one was chosen. */
  ModelOptions answeringUpTo(@Nullable Integer tokens) {
    return maxTokensChosen || tokens == null
        ? this
        : new ModelOptions(maxPixels, minPixels, profile, precision, tokens, true, device, threads);
  }

  ModelSettings over(ModelSettings others) {
    return new ModelSettings(
        new PixelBudget(
            requireNonNullElse(minPixels, others.pixels().min()),
            requireNonNullElse(maxPixels, others.pixels().max())),
        profile == null ? others.profile() : profile,
        requireNonNullElse(precision, others.precision()));
  }
}
