package org.roadsight.vision.decoding;

import org.roadsight.core.RoadsightException;
import org.roadsight.core.picture.Size;

/** A file that gives no picture, or only part of one. */
public final class UnreadablePictureException extends RoadsightException {
  private final String reason;

  public UnreadablePictureException(String name, String reason) {
    super("Cannot use %s: %s.".formatted(name, reason));
    this.reason = reason;
  }

  UnreadablePictureException(String name, String reason, Throwable cause) {
    this(name, reason);
    initCause(cause);
  }

  /** The reason for a picture with too many pixels. */
  public static String overLimit(Size size, int maxMegapixels) {
    return "%s is over the limit of %d megapixels".formatted(size, maxMegapixels);
  }

  /** The cause, without the file's name. */
  public String reason() {
    return reason;
  }
}
