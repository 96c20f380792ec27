package org.roadsight.vision.redaction;

import org.roadsight.core.picture.Box;

/**
 * A part of a picture to mask, with its margin.
 *
 * @param carried whether it was found in a neighbouring frame of a video, and not in this one
 */
public record Region(Kind kind, Box box, double confidence, boolean carried) {
  public enum Kind {
    FACE,
    /** Any writing, which includes number plates. */
    TEXT
  }
}
