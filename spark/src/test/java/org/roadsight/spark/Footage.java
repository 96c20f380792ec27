package org.roadsight.spark;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.roadsight.core.AtomicFiles;
import org.roadsight.core.picture.Picture;
import org.roadsight.core.picture.Size;
import org.roadsight.vision.decoding.PictureFiles;
import org.roadsight.vision.video.VideoWriter;

/** Labelled pictures and videos for the tiny finders, to which red is a face and yellow is text. */
final class Footage {
  private static final Size SIZE = new Size(160, 120);

  private Footage() {}

  static Path pictures(Path folder, int cameras, int each) {
    for (int index = 0; index < cameras * each; index++) {
      Path camera = folder.resolve("caméra " + index / each);
      AtomicFiles.write(
          camera.resolve(index + ".png"), PictureFiles.png(picture(index / each, index)));
      AtomicFiles.write(
          camera.resolve(index + ".txt"), (index % 2 + " 0.5 0.6 0.2 0.2\n").getBytes(UTF_8));
    }
    AtomicFiles.write(folder.resolve("classes.txt"), "car\ntruck\n".getBytes(UTF_8));
    return folder;
  }

  /** Four seconds at 5 frames a second, of which the last two stand still. */
  static void film(Path file, int view) throws IOException {
    Files.createDirectories(file.getParent());
    try (var writer = new VideoWriter(file, "mp4", SIZE, 5)) {
      for (int index = 0; index < 20; index++) {
        writer.add(picture(view, Math.min(2, index / 5)), index / 5.0);
      }
      writer.finish();
    }
  }

  private static Picture picture(int view, int moment) {
    int[] greys = new Random(view).ints((long) SIZE.width() * SIZE.height(), 20, 160).toArray();
    byte[] rgb = new byte[3 * greys.length];
    for (int at = 0; at < greys.length; at++) {
      int x = at % SIZE.width();
      int y = at / SIZE.width();
      int colour = greys[y / 4 * SIZE.width() + x / 4] * 0x010101;
      if (x / 8 == 2 && y / 8 == 3) {
        colour = 0xFF0000;
      } else if (x / 32 == 3 && y / 8 == 1) {
        colour = 0xFFFF00;
      } else if (x / 16 == moment % 10 && y / 16 == 3 + moment / 10 % 4) {
        colour = 0xFFFFFF;
      }
      for (int channel = 0; channel < 3; channel++) {
        rgb[3 * at + channel] = (byte) (colour >> (16 - 8 * channel));
      }
    }
    return new Picture(SIZE.width(), SIZE.height(), rgb);
  }
}
