package org.roadsight.jobs.train;

import java.util.List;
import java.util.stream.Stream;
import org.roadsight.data.samples.Summary;
import org.roadsight.data.samples.Task;
import org.roadsight.data.scene.Side;

/**
 * The scoring that follows training, and that a limit in minutes must also pay for.
 *
 * @param datasets whose test sides are answered
 * @param models how many language models answer each test frame
 * @param mostFrames of each dataset
 */
record Scoring(List<Summary> datasets, int models, int mostFrames) {
  static final Scoring NONE = new Scoring(List.of(), 0, 0);

  /** The limit on each dataset at which all that is wanted is scored. */
  int allFrames() {
    return Math.min(mostFrames, sides().mapToInt(Summary.Part::frames).max().orElse(0));
  }

  /**
   * One of each test camera, and one triple, since an interval needs every task of every camera.
   */
  int fewestFrames() {
    return datasets.stream()
        .mapToInt(
            it -> it.of(Side.TEST).cameras() * (it.tasks().containsKey(Task.CAMERA_ID) ? 2 : 1))
        .max()
        .orElse(0);
  }

  /** How many are answered in all, with this limit on each dataset. */
  int frames(int limit) {
    return sides().mapToInt(side -> Math.min(limit, side.frames())).sum();
  }

  private Stream<Summary.Part> sides() {
    return datasets.stream().map(it -> it.of(Side.TEST));
  }
}
