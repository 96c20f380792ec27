package org.roadsight.jobs.models;

import static com.google.common.base.Preconditions.checkArgument;

import org.jspecify.annotations.Nullable;
import org.roadsight.engine.training.Hyperparameters;
import org.roadsight.engine.training.Hyperparameters.Weighting;

/**
 * How a stage trains: the keys of a recipe's {@code training}.
 *
 * @param conversations whether a frame's questions are asked in turn, each after the earlier
 *     answers
 * @param maxLength the most tokens of a question with its pictures and answer, or null for all that
 *     the model reads
 * @param validationFrames the most of each dataset on which the validation loss is measured
 */
public record Regimen(
    int epochs,
    int batch,
    Unit batchUnit,
    boolean conversations,
    @Nullable Integer maxLength,
    int validationFrames,
    int rank,
    double alpha,
    double learningRate,
    double warmUp,
    double weightDecay,
    double maxGradientNorm,
    Weighting weighting) {
  private static final int MOST_EPOCHS = 1000;

  /** What a batch is counted in. */
  public enum Unit {
    FRAMES,
    QUESTIONS
  }

  public Regimen {
    checkArgument(epochs > 0 && epochs <= MOST_EPOCHS, "epochs must be from 1 to %s", MOST_EPOCHS);
    checkArgument(batch > 0, "batch must be at least 1");
    checkArgument(maxLength == null || maxLength > 0, "max_length must be at least 1");
    checkArgument(validationFrames >= 0, "validation_frames cannot be negative");
  }

  public Hyperparameters lora() {
    return new Hyperparameters(
        rank, alpha, learningRate, warmUp, weightDecay, maxGradientNorm, weighting);
  }
}
