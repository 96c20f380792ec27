package org.roadsight.data.writing;

import java.util.Locale;

/** Where an item stands. */
public enum State {
  /** Writers disagree and nobody has reviewed it, or reviewers disagree with no majority. */
  DISPUTED,
  UNREVIEWED,
  /** Most of its reviewers accepted or amended it to answers that agree. */
  ACCEPTED,
  /** Most of its reviewers rejected it. */
  REJECTED,
  /** Every writer's answer failed a check. A reviewer can overrule that. */
  FAILED,
  /** What it was written from has changed. */
  STALE;

  /** The name that users read. */
  public String key() {
    return name().toLowerCase(Locale.ROOT);
  }
}
