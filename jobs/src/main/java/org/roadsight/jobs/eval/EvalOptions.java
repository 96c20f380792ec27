package org.roadsight.jobs.eval;

import static com.google.common.base.Preconditions.checkArgument;

import org.roadsight.data.scene.Side;
import org.roadsight.data.scoring.Marking;

/**
 * Which frames to answer, and how to mark the answers.
 *
 * @param mostFrames spread over cameras and time, those with trusted labels first
 */
public record EvalOptions(Side side, int mostFrames, Marking marking) {
  public static final EvalOptions ALL = new EvalOptions(Side.TEST, Integer.MAX_VALUE);

  public EvalOptions {
    checkArgument(side != Side.TRAIN, "the training side is never scored");
    checkArgument(mostFrames > 0, "at least one frame must be answered");
  }

  /** By the robust rules, with no judge. */
  public EvalOptions(Side side, int mostFrames) {
    this(side, mostFrames, Marking.DEFAULT);
  }
}
