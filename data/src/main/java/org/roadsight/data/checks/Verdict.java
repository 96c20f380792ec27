package org.roadsight.data.checks;

/** Whether a frame shows a hazard. */
public enum Verdict {
  PRESENT,
  ABSENT,
  /** The model gave no answer. This neither opens an incident nor clears one. */
  UNKNOWN
}
