package org.roadsight.vision.decoding;

import java.nio.ByteBuffer;
import org.roadsight.core.picture.Picture;

/** A picture, with an upright file that decodes to exactly its pixels and has no metadata. */
public record CleanCopy(Picture picture, String extension, ByteBuffer file) {
  private static final double QUALITY = 0.95;

  public static CleanCopy png(Picture picture) {
    return new CleanCopy(picture, "png", ByteBuffer.wrap(PictureFiles.png(picture)));
  }

  /** For pixels that were coded with loss before. Its picture is what the new file decodes to. */
  public static CleanCopy jpeg(Picture picture) {
    return PictureFiles.readOriginal("a new JPEG", PictureFiles.jpeg(picture, QUALITY)).cleanCopy();
  }
}
