package org.roadsight.jobs.importing;

import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import org.roadsight.core.AtomicFiles;
import org.roadsight.core.picture.Picture;
import org.roadsight.core.picture.Size;
import org.roadsight.vision.decoding.PictureFiles;
import org.roadsight.vision.video.VideoWriter;

/** A fixed camera's view of random patches, with a white car somewhere along it. */
public record Site(int seed) {
  static final int FRAMES_PER_SECOND = 5;

  private static final Size SIZE = new Size(160, 120);

  public Picture picture(int car) {
    var random = new Random(seed);
    byte[] rgb = new byte[3 * SIZE.width() * SIZE.height()];
    for (int patch = 0; patch < 900; patch++) {
      fill(
          rgb,
          random.nextInt(SIZE.width()),
          random.nextInt(SIZE.height()),
          random.nextInt(3, 14),
          random.nextInt(30, 190));
    }
    fill(rgb, car * 12 % 144, 30 + car / 12 * 12 % 60, 12, 255);
    return new Picture(SIZE.width(), SIZE.height(), rgb);
  }

  Path save(Path file, int car) {
    AtomicFiles.write(file, PictureFiles.jpeg(picture(car), 0.9));
    return file;
  }

  public Path film(Path file, int seconds, IntUnaryOperator carAtSecond) throws IOException {
    Files.createDirectories(file.getParent());
    try (var writer =
        new VideoWriter(file, MoreFiles.getFileExtension(file), SIZE, FRAMES_PER_SECOND)) {
      for (int index = 0; index < seconds * FRAMES_PER_SECOND; index++) {
        writer.add(
            picture(carAtSecond.applyAsInt(index / FRAMES_PER_SECOND)),
            (double) index / FRAMES_PER_SECOND);
      }
      writer.finish();
    }
    return file;
  }

  private static void fill(byte[] rgb, int left, int top, int side, int level) {
    int right = Math.min(SIZE.width(), left + side);
    for (int y = top; y < Math.min(SIZE.height(), top + side); y++) {
      Arrays.fill(rgb, 3 * (y * SIZE.width() + left), 3 * (y * SIZE.width() + right), (byte) level);
    }
  }
}
