package org.roadsight.vision.redaction;

import java.util.Arrays;
import java.util.List;
import org.roadsight.core.picture.Picture;

/**
 * A line of text to put under a picture. Shown a picture with none, PaddleOCR takes a bare stretch
 * of road for one huge word, and the mask would hide the scene. Beside real text it seldom does.
 */
final class Decoy {
  private static final int HEIGHT = 32;
  private static final int DOT = 2;
  private static final List<String> DOTS =
      List.of(
          "....####...###...###..####.......###.....#...###.....",
          "....#...#.#...#.#...#.#...#.....#...#...##..#...#....",
          "....#...#.#...#.#...#.#...#.........#..#.#..#...#....",
          "....####..#...#.#####.#...#........#..#..#...###.....",
          "....#.#...#...#.#...#.#...#.......#...#####.#...#....",
          "....#..#..#...#.#...#.#...#......#.......#..#...#....",
          "....#...#..###..#...#.####......#####....#...###.....");

  private Decoy() {}

  /** The picture, made taller by black letters on white that fill its width. */
  static Picture under(Picture picture) {
    int width = picture.width();
    byte[] rgb = new byte[3 * width * (picture.height() + HEIGHT)];
    Arrays.fill(rgb, (byte) 255);
    picture.rgb().get(0, rgb, 0, 3 * width * picture.height());
    int top = picture.height() + (HEIGHT - DOT * DOTS.size()) / 2;
    for (int y = 0; y < DOT * DOTS.size(); y++) {
      String row = DOTS.get(y / DOT);
      for (int x = 0; x < width; x++) {
        if (row.charAt(x / DOT % row.length()) == '#') {
          int at = 3 * ((top + y) * width + x);
          Arrays.fill(rgb, at, at + 3, (byte) 0);
        }
      }
    }
    return new Picture(width, picture.height() + HEIGHT, rgb);
  }
}
