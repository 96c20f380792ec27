package org.roadsight.vision.decoding;

import org.roadsight.core.RoadsightException;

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

  public static UnreadablePictureException tooLarge(
      String name, int width, int height, int maxMegapixels) {
    return new UnreadablePictureException(
        name, "%dx%d is over the limit of %d megapixels".formatted(width, height, maxMegapixels));
  }

  /** The cause, without the file's name. */
  public String reason() {
    return reason;
  }
}
