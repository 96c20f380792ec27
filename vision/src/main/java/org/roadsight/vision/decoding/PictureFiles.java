package org.roadsight.vision.decoding;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.roadsight.core.picture.Picture;
import org.roadsight.core.picture.Size;

/**
 * Reads JPEG, PNG, WebP, BMP, GIF and TIFF files, whatever their names, and writes JPEG and PNG.
 *
 * <p>A picture is turned upright by its EXIF orientation. A JPEG gives the same pixels as in
 * Pillow. A file that is cut short or over a limit is an {@link UnreadablePictureException}.
 */
public final class PictureFiles {
  public static final int MAX_MEGAPIXELS = 64;
  public static final int MAX_MEGABYTES = 256;

  private static final float PNG_EFFORT = 0.7f;

  /** Smaller JPEGs seldom win back the time that loading OpenCV takes. */
  private static final int FEWEST_PIXELS_FOR_OPENCV = 500_000;

  /** A fault whose message is fit to show. */
  private static final class Refusal extends IOException {
    Refusal(String reason) {
      super(reason);
    }
  }

  private PictureFiles() {}

  public static Picture read(Path file) {
    return decode(file, false).picture();
  }

  /** Reads a file's bytes. An error calls them by the name. */
  public static Picture read(String name, byte[] bytes, int maxMegapixels) {
    return decode(name, bytes, maxMegapixels, false).picture();
  }

  /** Reads one of many pictures to keep it: the pixels of {@link #read}, sooner once warm. */
  public static Original readOriginal(Path file) {
    return decode(file, true);
  }

  /** As {@link #readOriginal(Path)}, for a file's bytes. An error calls them by the name. */
  public static Original readOriginal(String name, byte[] bytes) {
    return decode(name, bytes, MAX_MEGAPIXELS, true);
  }

  /** Encodes with a quality from 0 to 1. */
  public static byte[] jpeg(Picture picture, double quality) {
    return encode(picture, "jpeg", (float) quality);
  }

  public static byte[] png(Picture picture) {
    return encode(picture, "png", PNG_EFFORT);
  }

  private static Original decode(Path file, boolean inBulk) {
    try {
      if (Files.size(file) > MAX_MEGABYTES << 20) {
        throw new Refusal("the file is over the limit of %d MB".formatted(MAX_MEGABYTES));
      }
      return decode(Files.readAllBytes(file), MAX_MEGAPIXELS, inBulk);
    } catch (IOException | RuntimeException e) {
      throw new UnreadablePictureException(file.toString(), reason(e), e);
    }
  }

  /** ImageIO's readers meet some damage with unchecked exceptions. */
  private static Original decode(String name, byte[] bytes, int maxMegapixels, boolean inBulk) {
    try {
      return decode(bytes, maxMegapixels, inBulk);
    } catch (IOException | RuntimeException e) {
      throw new UnreadablePictureException(name, reason(e), e);
    }
  }

  private static Original decode(byte[] original, int maxMegapixels, boolean inBulk)
      throws IOException {
    boolean jpeg = JpegSegments.isJpeg(original);
    // ImageIO would apply an embedded colour profile, which the models' own libraries ignore.
    byte[] bare = jpeg ? JpegSegments.withoutMetadata(original) : original;
    Picture stored = stored(bare, maxMegapixels, jpeg && inBulk);
    Orientation orientation = Orientation.of(original);
    boolean keep = jpeg && orientation.equals(Orientation.UPRIGHT);
    return new Original(orientation.upright(stored), keep ? ByteBuffer.wrap(bare) : null);
  }

  private static Picture stored(byte[] file, int maxMegapixels, boolean tryOpenCv)
      throws IOException {
    if (OpenCvDecoder.isWebp(file)) {
      checkedPixels(OpenCvDecoder.webpSize(file), maxMegapixels);
      return OpenCvDecoder.webp(file);
    }
    Optional<JpegScan> scan = tryOpenCv ? JpegScan.of(file) : Optional.empty();
    return scan.isPresent()
            && checkedPixels(scan.get().size(), maxMegapixels) >= FEWEST_PIXELS_FOR_OPENCV
            && scan.get().isSound()
        ? OpenCvDecoder.jpeg(file)
        : BufferedImages.toPicture(image(file, maxMegapixels));
  }

  private static long checkedPixels(Size size, int maxMegapixels) throws Refusal {
    long pixels = (long) size.width() * size.height();
    if (pixels > maxMegapixels * 1_000_000L) {
      throw new Refusal(UnreadablePictureException.overLimit(size, maxMegapixels));
    }
    return pixels;
  }

  private static String reason(Exception e) {
    return switch (e) {
      case Refusal _ -> String.valueOf(e.getMessage());
      case NoSuchFileException _ -> "there is no such file";
      case AccessDeniedException _ -> "you may not read it";
      default -> "the picture is damaged or cut short";
    };
  }

  private static BufferedImage image(byte[] bytes, int maxMegapixels) throws IOException {
    try (var input = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes))) {
      Iterator<ImageReader> readers = ImageIO.getImageReaders(input);
      if (!readers.hasNext()) {
        throw new Refusal(
            bytes.length == 0
                ? "the file is empty"
                : "it is not JPEG, PNG, WebP, BMP, GIF or TIFF");
      }
      ImageReader reader = readers.next();
      try {
        reader.setInput(input, true, true);
        return image(reader, maxMegapixels);
      } finally {
        reader.dispose();
      }
    }
  }

  private static BufferedImage image(ImageReader reader, int maxMegapixels) throws IOException {
    checkedPixels(new Size(reader.getWidth(0), reader.getHeight(0)), maxMegapixels);
    // For half a JPEG the reader only warns, and fills the rest with grey.
    List<String> warnings = new ArrayList<>();
    reader.addIIOReadWarningListener((_, warning) -> warnings.add(warning));
    BufferedImage image = reader.read(0);
    if (warnings.stream().anyMatch(PictureFiles::meansLostPixels)) {
      throw new EOFException(warnings.toString());
    }
    return image;
  }

  private static boolean meansLostPixels(String warning) {
    return warning.startsWith("Corrupt JPEG data") && !warning.contains("extraneous bytes");
  }

  private static byte[] encode(Picture picture, String format, float quality) {
    ImageWriter writer = ImageIO.getImageWritersByFormatName(format).next();
    ImageWriteParam settings = writer.getDefaultWriteParam();
    settings.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
    settings.setCompressionQuality(quality);
    var bytes = new ByteArrayOutputStream();
    try (var output = new MemoryCacheImageOutputStream(bytes)) {
      writer.setOutput(output);
      writer.write(null, new IIOImage(BufferedImages.toImage(picture), null, null), settings);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      writer.dispose();
    }
    return bytes.toByteArray();
  }
}
