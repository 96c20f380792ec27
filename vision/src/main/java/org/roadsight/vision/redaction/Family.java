package org.roadsight.vision.redaction;

import java.util.List;
import java.util.SequencedMap;
import org.roadsight.core.picture.Size;
import org.roadsight.vision.onnx.Output;

/** How one family of finders takes its pixels and gives its findings. */
sealed interface Family permits YuNet, CenterFace, TextMap {
  /**
   * A finding in the input's pixels, by its centre and size.
   *
   * @param doubtful whether it counts only if it is still there beside a {@link Decoy}
   */
  record Spot(double x, double y, double width, double height, double score, boolean doubtful) {
    Spot(double x, double y, double width, double height, double score) {
      this(x, y, width, height, score, false);
    }

    /** With this much more on each side. */
    Spot grown(double across, double down) {
      return new Spot(x, y, width + 2 * across, height + 2 * down, score, doubtful);
    }
  }

  /** The margin around a face, as a share of its size: enough for hair, ears and chin. */
  double FACE_MARGIN = 0.3;

  double OVERVIEW_THRESHOLD = 0.3;

  Region.Kind kind();

  /** Whether these are this family's outputs for an input of this size. */
  boolean gives(SequencedMap<String, Output> outputs, Size input);

  /** The picture's channel, from red to blue, that goes into this plane of the input. */
  int channel(int plane);

  /** What a level from 0 to 255 becomes in this plane. */
  default float value(int plane, int level) {
    return level;
  }

  /** What is large enough to need an overview is clear in it. */
  default boolean countsInOverview(Spot spot) {
    return spot.score() >= OVERVIEW_THRESHOLD;
  }

  /** Everything to mask, with its margin. The same thing may be there several times. */
  List<Spot> spots(SequencedMap<String, Output> outputs, Size input);
}
