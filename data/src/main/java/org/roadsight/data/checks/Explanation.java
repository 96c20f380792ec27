package org.roadsight.data.checks;

import java.util.List;
import org.roadsight.data.samples.Risk;

/**
 * An alert in plain words. It is always about the alert's own camera and hazard.
 *
 * @param risk which camera, what, the objects involved and the direction
 * @param why the evidence, as sentences
 */
public record Explanation(Risk risk, String why, Basis basis) {
  /** Where the objects and the direction come from. */
  public enum Basis {
    /** The detector's findings and the camera's direction zones. */
    FINDINGS,
    /** The language model's three-camera risk analysis, which agreed with the alert. */
    ANALYSIS,
    /** There are none: it is the answer to an operator's question. */
    QUESTION
  }

  /** "Camera 1701: accident (collision) towards City. The detector sees ..." */
  public String text() {
    return Risk.describe(List.of(risk)) + " " + why;
  }
}
