package org.roadsight.vision.decoding;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.picture.Picture;

/**
 * A decoded picture file.
 *
 * @param jpeg the file without metadata, if it is a JPEG that needed no turning
 */
public record Original(Picture picture, @Nullable ByteBuffer jpeg) {
  /** Without loss: a JPEG stays as it was coded where it can, and anything else is a PNG. */
  public CleanCopy cleanCopy() {
    return jpeg == null ? CleanCopy.png(picture) : new CleanCopy(picture, "jpg", jpeg);
  }
}
