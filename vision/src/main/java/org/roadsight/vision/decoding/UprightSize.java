package org.roadsight.vision.decoding;

import com.drew.imaging.ImageMetadataReader;
import com.drew.imaging.ImageProcessingException;
import com.drew.metadata.Directory;
import com.drew.metadata.Metadata;
import com.drew.metadata.bmp.BmpHeaderDirectory;
import com.drew.metadata.exif.ExifDirectoryBase;
import com.drew.metadata.exif.ExifIFD0Directory;
import com.drew.metadata.gif.GifHeaderDirectory;
import com.drew.metadata.jpeg.JpegDirectory;
import com.drew.metadata.png.PngDirectory;
import com.drew.metadata.webp.WebpDirectory;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.roadsight.core.picture.Size;

/** The size that a picture has once it is upright, read from its header. */
public final class UprightSize {
  private static final int FIRST_SIDEWAYS = 5;
  private static final int LAST_SIDEWAYS = 8;

  private record Header(Class<? extends Directory> kind, int widthTag, int heightTag) {}

  /** EXIF comes last: it is a TIFF's own header, but in other files its size may be stale. */
  private static final List<Header> HEADERS =
      List.of(
          new Header(
              JpegDirectory.class, JpegDirectory.TAG_IMAGE_WIDTH, JpegDirectory.TAG_IMAGE_HEIGHT),
          new Header(
              PngDirectory.class, PngDirectory.TAG_IMAGE_WIDTH, PngDirectory.TAG_IMAGE_HEIGHT),
          new Header(
              WebpDirectory.class, WebpDirectory.TAG_IMAGE_WIDTH, WebpDirectory.TAG_IMAGE_HEIGHT),
          new Header(
              BmpHeaderDirectory.class,
              BmpHeaderDirectory.TAG_IMAGE_WIDTH,
              BmpHeaderDirectory.TAG_IMAGE_HEIGHT),
          new Header(
              GifHeaderDirectory.class,
              GifHeaderDirectory.TAG_IMAGE_WIDTH,
              GifHeaderDirectory.TAG_IMAGE_HEIGHT),
          new Header(
              ExifIFD0Directory.class,
              ExifDirectoryBase.TAG_IMAGE_WIDTH,
              ExifDirectoryBase.TAG_IMAGE_HEIGHT));

  private UprightSize() {}

  /** Empty for a video, and for a file that is missing or damaged. */
  public static Optional<Size> of(Path file) {
    try (InputStream bytes = new BufferedInputStream(Files.newInputStream(file))) {
      Metadata metadata = ImageMetadataReader.readMetadata(bytes, Files.size(file));
      boolean sideways =
          number(metadata, ExifIFD0Directory.class, ExifDirectoryBase.TAG_ORIENTATION)
              .filter(it -> it >= FIRST_SIDEWAYS && it <= LAST_SIDEWAYS)
              .isPresent();
      return HEADERS.stream()
          .flatMap(header -> stored(metadata, header).stream())
          .findFirst()
          .map(it -> sideways ? new Size(/* width= */ it.height(), /* height= */ it.width()) : it);
    } catch (ImageProcessingException | IOException | RuntimeException _) {
      return Optional.empty();
    }
  }

  private static Optional<Size> stored(Metadata metadata, Header header) {
    return number(metadata, header.kind(), header.widthTag())
        .flatMap(
            width ->
                number(metadata, header.kind(), header.heightTag())
                    .map(height -> new Size(width, height)));
  }

  /** A BMP that is stored from the top down has a negative height. */
  private static Optional<Integer> number(
      Metadata metadata, Class<? extends Directory> kind, int tag) {
    return Optional.<Directory>ofNullable(metadata.getFirstDirectoryOfType(kind))
        .map(it -> it.getInteger(tag))
        .map(Math::abs)
        .filter(it -> it > 0);
  }
}
