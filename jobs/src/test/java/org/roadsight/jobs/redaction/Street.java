package org.roadsight.jobs.redaction;

import java.awt.Rectangle;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.Set;
import org.roadsight.core.picture.Picture;
import org.roadsight.jobs.importing.Redaction;
import org.roadsight.vision.decoding.PictureFiles;
import org.roadsight.vision.video.VideoWriter;

/** Pictures for the tiny finders, to which red is a face and yellow is text. */
public final class Street {
  public static final Rectangle FACE = new Rectangle(40, 120, 8, 8);
  public static final Rectangle SIGN = new Rectangle(240, 16, 48, 8);
  public static final Rectangle PLATE = new Rectangle(160, 200, 32, 8);

  private static final int WIDTH = 320;
  private static final int HEIGHT = 240;

  private Street() {}

  static Redaction masking(Target... targets) {
    return new Redaction(
        Set.of(targets),
        "../fixtures/tiny-finders/yunet.onnx",
        "../fixtures/tiny-finders/text.onnx");
  }

  /** Grey blocks by the seed. An orange face is one that the finder misses. */
  public static Picture picture(int seed, boolean orangeFace) {
    int[] greys = new Random(seed).ints(WIDTH * HEIGHT / 64, 20, 160).toArray();
    byte[] rgb = new byte[3 * WIDTH * HEIGHT];
    for (int y = 0; y < HEIGHT; y++) {
      for (int x = 0; x < WIDTH; x++) {
        int colour = greys[y / 8 * (WIDTH / 8) + x / 8] * 0x010101;
        if (FACE.contains(x, y)) {
          colour = orangeFace ? 0xFF5000 : 0xFF0000;
        } else if (SIGN.contains(x, y) || PLATE.contains(x, y)) {
          colour = 0xFFFF00;
        }
        for (int channel = 0; channel < 3; channel++) {
          rgb[3 * (y * WIDTH + x) + channel] = (byte) (colour >> (16 - 8 * channel));
        }
      }
    }
    return new Picture(WIDTH, HEIGHT, rgb);
  }

  static Path save(Path file, int seed) throws IOException {
    Files.createDirectories(file.getParent());
    return Files.write(file, PictureFiles.png(picture(seed, false)));
  }

  /** At 10 frames a second, with the face missed in one of them. */
  static Path film(Path file, int frames, int missed) throws IOException {
    Files.createDirectories(file.getParent());
    try (var writer = new VideoWriter(file, "mp4", picture(0, false).size(), 10)) {
      for (int i = 0; i < frames; i++) {
        writer.add(picture(0, i == missed), i / 10.0);
      }
      writer.finish();
    }
    return file;
  }

  /** Whether the middle of this part is still as vivid as it was painted. */
  public static boolean shows(Picture picture, Rectangle part) {
    ByteBuffer rgb = picture.rgb();
    int at = 3 * ((part.y + part.height / 2) * WIDTH + part.x + part.width / 2);
    return (rgb.get(at) & 0xff) - (rgb.get(at + 2) & 0xff) > 190;
  }
}
