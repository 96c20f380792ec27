package org.roadsight.vision.decoding;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.bytedeco.opencv.global.opencv_imgcodecs.IMREAD_COLOR_RGB;
import static org.bytedeco.opencv.global.opencv_imgcodecs.IMREAD_IGNORE_ORIENTATION;
import static org.bytedeco.opencv.global.opencv_imgcodecs.IMREAD_UNCHANGED;
import static org.bytedeco.opencv.global.opencv_imgcodecs.imdecode;

import com.drew.imaging.riff.RiffProcessingException;
import com.drew.imaging.webp.WebpMetadataReader;
import com.drew.metadata.MetadataException;
import com.drew.metadata.webp.WebpDirectory;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.opencv.opencv_core.Mat;
import org.roadsight.core.picture.Picture;
import org.roadsight.core.picture.Size;

/**
 * libjpeg-turbo and libwebp, as built into OpenCV. The native library loads at the first decode.
 */
final class OpenCvDecoder {
  private static final int RIFF_HEADER = 12;

  private OpenCvDecoder() {}

  static boolean isWebp(byte[] file) {
    return file.length > RIFF_HEADER
        && new String(file, 0, RIFF_HEADER, ISO_8859_1).matches("(?s)RIFF.{4}WEBP");
  }

  /** From the header. Fails if the file is shorter than that says. */
  static Size webpSize(byte[] file) throws IOException {
    int stated = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN).getInt(4);
    if (Integer.toUnsignedLong(stated) + 8 > file.length) {
      throw new IOException("cut short");
    }
    try {
      WebpDirectory header =
          WebpMetadataReader.readMetadata(new ByteArrayInputStream(file))
              .getFirstDirectoryOfType(WebpDirectory.class);
      return new Size(
          header.getInt(WebpDirectory.TAG_IMAGE_WIDTH),
          header.getInt(WebpDirectory.TAG_IMAGE_HEIGHT));
    } catch (RiffProcessingException | MetadataException e) {
      throw new IOException(e);
    }
  }

  /** As it is stored, not yet upright. */
  static Picture webp(byte[] file) throws IOException {
    try (Mat decoded = decode(file, IMREAD_UNCHANGED)) {
      byte[] samples = samples(decoded);
      for (int at = 0; at < samples.length; at += decoded.channels()) {
        byte blue = samples[at];
        samples[at] = samples[at + 2];
        samples[at + 2] = blue;
      }
      int type =
          decoded.channels() == 4 ? BufferedImage.TYPE_4BYTE_ABGR : BufferedImage.TYPE_3BYTE_BGR;
      var image = new BufferedImage(decoded.cols(), decoded.rows(), type);
      image.getRaster().setDataElements(0, 0, decoded.cols(), decoded.rows(), samples);
      return BufferedImages.toPicture(image);
    }
  }

  /** As it is stored. Only for a file that {@link JpegScan} finds sound. */
  static Picture jpeg(byte[] file) throws IOException {
    try (Mat decoded = decode(file, IMREAD_COLOR_RGB | IMREAD_IGNORE_ORIENTATION)) {
      return new Picture(decoded.cols(), decoded.rows(), samples(decoded));
    }
  }

  static Mat decode(byte[] file, int flags) throws IOException {
    try (var bytes = new BytePointer(file);
        var coded = new Mat(bytes, false)) {
      Mat decoded = imdecode(coded, flags);
      if (decoded.empty()) {
        decoded.close();
        throw new IOException("not decodable");
      }
      return decoded;
    }
  }

  private static byte[] samples(Mat decoded) {
    byte[] samples = new byte[decoded.rows() * decoded.cols() * decoded.channels()];
    decoded.data().get(samples);
    return samples;
  }
}
