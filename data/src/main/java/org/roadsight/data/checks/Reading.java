package org.roadsight.data.checks;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.detection.Detection;

/**
 * What one frame says of one hazard, or of an operator's question.
 *
 * @param hazard a factor such as "accident", or the question as it was typed
 * @param validated false for an operator's question, whose threshold rests on no data
 * @param probability 0 if the screen ruled it out
 * @param boxes what the detector saw of the hazard's causes
 * @param explanation there whenever the verdict is {@link Verdict#PRESENT}
 */
public record Reading(
    String hazard,
    boolean validated,
    double probability,
    double threshold,
    Verdict verdict,
    List<Detection> boxes,
    @Nullable Explanation explanation) {
  public Reading {
    boxes = List.copyOf(boxes);
  }

  /** Of a validated hazard, with no boxes and no explanation. */
  public static Reading of(String hazard, double probability, double threshold) {
    Verdict verdict = probability >= threshold ? Verdict.PRESENT : Verdict.ABSENT;
    return new Reading(hazard, true, probability, threshold, verdict, List.of(), null);
  }

  public Reading explainedBy(Explanation other) {
    return new Reading(hazard, validated, probability, threshold, verdict, boxes, other);
  }

  /** As it would have been read at another threshold. */
  public Reading at(double other) {
    Verdict then = verdict == Verdict.UNKNOWN ? verdict : of(hazard, probability, other).verdict();
    return new Reading(hazard, validated, probability, other, then, boxes, explanation);
  }

  public boolean present() {
    return verdict == Verdict.PRESENT;
  }
}
