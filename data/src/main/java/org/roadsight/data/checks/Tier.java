package org.roadsight.data.checks;

/** The ways of looking at a frame, cheapest first. */
public enum Tier {
  /** It looks like the last frame that was checked, and keeps that frame's verdicts. */
  UNCHANGED,
  /** The detector decided it, and the language model was not asked. */
  SCREEN,
  /** The language model was asked about each hazard. */
  MODEL,
  /** The three-camera risk analysis. It explains verdicts, and decides none. */
  ANALYSIS
}
