package org.roadsight.jobs.published;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.roadsight.data.published.Shot;
import org.roadsight.vision.decoding.BufferedImages;
import org.roadsight.vision.decoding.PictureFiles;
import org.roadsight.vision.decoding.UnreadablePictureException;

/** Marks a region as CODA-LM's conversion does: two pixels wide inside its edges, in a JPEG. */
final class RedRectangle {
  private static final int WIDTH = 2;

  /** Pillow's default. */
  private static final double QUALITY = 0.75;

  private RedRectangle() {}

  /**
   * A new file in the folder, dated like the original so that an import knows it again. For an
   * original that cannot be read it is the original, which the import then sets aside.
   */
  static Path draw(Path original, Shot.Marking region, Path folder) {
    try {
      BufferedImage image = BufferedImages.toImage(PictureFiles.read(original));
      int left = (int) region.x();
      int top = (int) region.y();
      int width = (int) (region.x() + region.width()) - left;
      int height = (int) (region.y() + region.height()) - top;
      Graphics2D pen = image.createGraphics();
      pen.setColor(Color.RED);
      for (int inset = 0; inset < WIDTH; inset++) {
        pen.drawRect(left + inset, top + inset, width - 2 * inset, height - 2 * inset);
      }
      pen.dispose();
      Path file = Files.createTempFile(folder, null, ".jpg");
      Files.write(file, PictureFiles.jpeg(BufferedImages.toPicture(image), QUALITY));
      return Files.setLastModifiedTime(file, Files.getLastModifiedTime(original));
    } catch (UnreadablePictureException _) {
      return original;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
