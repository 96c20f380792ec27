package org.roadsight.vision.decoding;

import static org.bytedeco.opencv.global.opencv_core.CV_8UC3;
import static org.bytedeco.opencv.global.opencv_imgcodecs.imencode;
import static org.bytedeco.opencv.global.opencv_imgproc.COLOR_RGB2BGR;
import static org.bytedeco.opencv.global.opencv_imgproc.cvtColor;

import com.google.common.base.Ascii;
import java.nio.ByteBuffer;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.opencv.opencv_core.Mat;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.picture.Picture;

/** Encodes a picture, without metadata, in the format that a file's name promises. */
public final class NamedFormat {
  private static final double JPEG_QUALITY = 0.95;

  private NamedFormat() {}

  /** Any extension but those of PNG, BMP, GIF, TIFF and WebP gives a JPEG. */
  public static byte[] encode(Picture picture, String extension) {
    return switch (Ascii.toLowerCase(extension)) {
      case "png" -> PictureFiles.png(picture);
      case "bmp", "gif", "tif", "tiff", "webp" -> withOpenCv(picture, extension);
      default -> PictureFiles.jpeg(picture, JPEG_QUALITY);
    };
  }

  private static byte[] withOpenCv(Picture picture, String extension) {
    try (var pixels = new Mat(picture.height(), picture.width(), CV_8UC3);
        var encoded = new BytePointer()) {
      pixels.<ByteBuffer>createBuffer().put(picture.rgb());
      cvtColor(pixels, pixels, COLOR_RGB2BGR);
      if (!imencode("." + extension, pixels, encoded)) {
        throw new RoadsightException(
            "A picture of %s cannot be saved as %s.".formatted(picture.size(), extension));
      }
      byte[] bytes = new byte[Math.toIntExact(encoded.limit())];
      encoded.get(bytes);
      return bytes;
    }
  }
}
