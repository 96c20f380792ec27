package org.roadsight.data.scoring;

/** How one model did on a question: by itself, or against a baseline. */
public enum Outcome {
  ANY,
  /** Below the {@linkplain Terms#passMark pass mark}. */
  WRONG,
  RIGHT,
  UNSCORED,
  BETTER,
  WORSE;

  public boolean needsBaseline() {
    return this == BETTER || this == WORSE;
  }
}
