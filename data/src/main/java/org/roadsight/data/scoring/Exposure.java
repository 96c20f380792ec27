package org.roadsight.data.scoring;

/** Whether a model was tuned on the training side of what it is scored on. */
public enum Exposure {
  ZERO_SHOT("zero-shot"),
  IN_DOMAIN("in-domain"),
  /** As for an endpoint, or answers that were made elsewhere. */
  UNKNOWN("not stated");

  private final String words;

  Exposure(String words) {
    this.words = words;
  }

  public String words() {
    return words;
  }
}
