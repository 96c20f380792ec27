package org.roadsight.data.checks;

/** What may be said of a camera. Only {@link #CLEAR} is an all-clear. */
public enum Outlook {
  /** It gives no usable picture. */
  BLIND("blind"),
  /** Its last check is too old, missing or unanswered, or no hazard is watched. */
  UNCHECKED("not checked"),
  /** Its last check shows a hazard, or it has an open incident. */
  SUSPECT("hazard seen"),
  /** It shows none of the watched hazards, and others are not watched. */
  PARTLY_CLEAR("clear of watched hazards"),
  CLEAR("clear");

  private final String words;

  Outlook(String words) {
    this.words = words;
  }

  public String words() {
    return words;
  }
}
