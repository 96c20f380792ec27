package org.roadsight.vision.decoding;

import static org.bytedeco.opencv.global.opencv_imgcodecs.IMREAD_COLOR;
import static org.bytedeco.opencv.global.opencv_imgcodecs.IMREAD_REDUCED_COLOR_2;
import static org.bytedeco.opencv.global.opencv_imgcodecs.IMREAD_REDUCED_COLOR_4;
import static org.bytedeco.opencv.global.opencv_imgcodecs.IMREAD_REDUCED_COLOR_8;
import static org.bytedeco.opencv.global.opencv_imgcodecs.IMWRITE_JPEG_QUALITY;
import static org.bytedeco.opencv.global.opencv_imgcodecs.imencode;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.IntPointer;
import org.bytedeco.opencv.opencv_core.Mat;
import org.roadsight.core.picture.Size;

/**
 * Small JPEGs of stored pictures. A JPEG is shrunk as it is decoded, which saves most of the time.
 */
public final class Thumbnails {
  /** The long side of a thumbnail is at least this, if the picture's is. */
  private static final int SHORTEST = 320;

  private static final int QUALITY = 80;

  private Thumbnails() {}

  /** Only for a file that roadsight has written, since it is not checked for damage. */
  public static byte[] of(Path stored) throws IOException {
    Size size = UprightSize.of(stored).orElseThrow(() -> new IOException(stored + " is damaged"));
    int longSide = Math.max(size.width(), size.height());
    byte[] file = Files.readAllBytes(stored);
    if (longSide <= 2 * SHORTEST && JpegSegments.isJpeg(file)) {
      return file;
    }
    int reduction =
        switch (Integer.highestOneBit(longSide / SHORTEST)) {
          case 0, 1 -> IMREAD_COLOR;
          case 2 -> IMREAD_REDUCED_COLOR_2;
          case 4 -> IMREAD_REDUCED_COLOR_4;
          default -> IMREAD_REDUCED_COLOR_8;
        };
    try (Mat small = OpenCvDecoder.decode(file, reduction);
        var settings = new IntPointer(IMWRITE_JPEG_QUALITY, QUALITY);
        var coded = new BytePointer()) {
      imencode(".jpg", small, coded, settings);
      byte[] jpeg = new byte[(int) coded.limit()];
      coded.get(jpeg);
      return jpeg;
    }
  }
}
