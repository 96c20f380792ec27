package org.roadsight.jobs.train;

import java.util.List;
import org.roadsight.data.samples.Summary;

/**
 * The scoring that follows training, and that a limit in minutes must also pay for.
 *
 * @param sides the test side of each dataset
 * @param models how many language models answer each test frame
 * @param mostFrames of each dataset
 */
record Scoring(List<Summary.Part> sides, int models, int mostFrames) {
  static final Scoring NONE = new Scoring(List.of(), 0, 0);

  /** The limit on each dataset at which all that is wanted is scored. */
  int allFrames() {
    return Math.min(mostFrames, sides.stream().mapToInt(Summary.Part::frames).max().orElse(0));
  }

  /** One of each test camera. */
  int fewestFrames() {
    return sides.stream().mapToInt(Summary.Part::cameras).max().orElse(0);
  }

  /** How many are answered in all, with this limit on each dataset. */
  int frames(int limit) {
    return sides.stream().mapToInt(side -> Math.min(limit, side.frames())).sum();
  }
}
