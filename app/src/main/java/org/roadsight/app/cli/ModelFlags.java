package org.roadsight.app.cli;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.chat.Profile;
import org.roadsight.jobs.models.ModelOptions;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The options of every command that runs a model. */
final class ModelFlags {
  @Option(
      names = "--max-pixels",
      paramLabel = "N",
      order = 80,
      description =
          "The most pixels of a picture that the model sees. Default: the run's, else 262144.")
  private @Nullable Integer maxPixels;

  @Option(
      names = "--min-pixels",
      paramLabel = "N",
      order = 81,
      description = "Enlarge smaller pictures to this many pixels.")
  private @Nullable Integer minPixels;

  @Option(
      names = "--max-tokens",
      paramLabel = "N",
      order = 82,
      description =
          "The longest answer. Default: 256 for ask and serve, else 64; 1024 for an endpoint.")
  private @Nullable Integer maxTokens;

  @Option(
      names = "--profile",
      paramLabel = "NAME",
      converter = ProfileName.class,
      order = 83,
      description =
          "How the model writes boxes: percent, unit, thousandths, llava-1.5, llava-1.6, qwen2-vl,"
              + " qwen2.5-vl, qwen3-vl, internvl, gemini or unknown. Default: its own way; unknown for an endpoint.")
  private @Nullable Profile profile;

  @Mixin BackendFlags backend = new BackendFlags();

  static final class ProfileName implements ITypeConverter<Profile> {
    @Override
    public Profile convert(String name) {
      try {
        return Profile.named(name);
      } catch (RoadsightException e) {
        throw new TypeConversionException(e.getMessage());
      }
    }
  }

  /** For answers of the length that a dataset's questions have. */
  ModelOptions options() {
    return options(ModelOptions.SHORT_ANSWER);
  }

  ModelOptions options(int defaultMaxTokens) {
    return new ModelOptions(
        maxPixels,
        minPixels,
        profile,
        backend.precision,
        requireNonNullElse(maxTokens, defaultMaxTokens),
        maxTokens != null,
        backend.device,
        backend.threads);
  }
}
