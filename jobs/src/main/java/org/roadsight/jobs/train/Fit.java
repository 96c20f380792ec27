package org.roadsight.jobs.train;

import java.util.function.IntToDoubleFunction;

/** How many frames of each dataset are learnt, and how many are scored. */
record Fit(int trainingFrames, int testFrames) {
  /** The most that scoring takes of the time, unless training has no use for it. */
  private static final double SCORING_SHARE = 0.25;

  /**
   * As much of this as fits in the time. Never less than one frame to train on and the fewest test
   * frames, so a very short limit is overrun.
   *
   * @param training the seconds for so many training frames
   * @param scoring likewise for test frames
   */
  Fit within(
      double seconds, IntToDoubleFunction training, IntToDoubleFunction scoring, int fewestTested) {
    double forScoring =
        Math.max(SCORING_SHARE * seconds, seconds - training.applyAsDouble(trainingFrames));
    int scored = most(scoring, forScoring, Math.min(fewestTested, testFrames), testFrames);
    return new Fit(
        most(training, seconds - scoring.applyAsDouble(scored), 1, trainingFrames), scored);
  }

  private static int most(IntToDoubleFunction cost, double seconds, int least, int most) {
    int low = least;
    int high = most;
    while (low < high) {
      int middle = high - (high - low) / 2;
      if (cost.applyAsDouble(middle) <= seconds) {
        low = middle;
      } else {
        high = middle - 1;
      }
    }
    return low;
  }
}
