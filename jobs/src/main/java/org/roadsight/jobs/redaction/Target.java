package org.roadsight.jobs.redaction;

import org.roadsight.vision.redaction.Region;

/** What a user can ask to have masked. */
public enum Target {
  FACES,
  PLATES,
  TEXT;

  /** A plate is found as the text on it, so neither is masked without the other. */
  Region.Kind kind() {
    return this == FACES ? Region.Kind.FACE : Region.Kind.TEXT;
  }
}
