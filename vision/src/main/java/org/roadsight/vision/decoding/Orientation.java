package org.roadsight.vision.decoding;

import com.drew.imaging.ImageMetadataReader;
import com.drew.imaging.ImageProcessingException;
import com.drew.metadata.exif.ExifDirectoryBase;
import com.drew.metadata.exif.ExifIFD0Directory;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.roadsight.core.picture.Picture;

/** How stored pixels are turned upright: mirrored along either axis, then perhaps transposed. */
public record Orientation(boolean mirrorX, boolean mirrorY, boolean transpose) {
  public static final Orientation UPRIGHT = new Orientation(false, false, false);

  static Orientation of(byte[] file) {
    return switch (exifValue(file)) {
      case 2 -> new Orientation(true, false, false);
      case 3 -> new Orientation(true, true, false);
      case 4 -> new Orientation(false, true, false);
      case 5 -> new Orientation(false, false, true);
      case 6 -> new Orientation(false, true, true);
      case 7 -> new Orientation(true, true, true);
      case 8 -> new Orientation(true, false, true);
      default -> UPRIGHT;
    };
  }

  public Picture upright(Picture stored) {
    if (equals(UPRIGHT)) {
      return stored;
    }
    int width = stored.width();
    int height = stored.height();
    ByteBuffer from = stored.rgb();
    byte[] to = new byte[from.remaining()];
    for (int row = 0; row < height; row++) {
      int y = mirrorY ? height - 1 - row : row;
      for (int column = 0; column < width; column++) {
        int x = mirrorX ? width - 1 - column : column;
        from.get(to, 3 * (transpose ? x * height + y : y * width + x), 3);
      }
    }
    return transpose ? new Picture(height, width, to) : new Picture(width, height, to);
  }

  private static int exifValue(byte[] file) {
    try {
      var exif =
          ImageMetadataReader.readMetadata(new ByteArrayInputStream(file), file.length)
              .getFirstDirectoryOfType(ExifIFD0Directory.class);
      Integer value = exif == null ? null : exif.getInteger(ExifDirectoryBase.TAG_ORIENTATION);
      return value == null ? 1 : value;
    } catch (ImageProcessingException | IOException _) {
      // Viewers and labelling tools show a picture with broken metadata as it is stored.
      return 1;
    }
  }
}
