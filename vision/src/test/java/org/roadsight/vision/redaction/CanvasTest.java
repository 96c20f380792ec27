package org.roadsight.vision.redaction;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.roadsight.core.picture.Box;
import org.roadsight.core.picture.Picture;

class CanvasTest {
  private static final int SIDE = 128;

  /** 64 by 16 pixels from (32, 64): eight cells of 16 by 8. */
  private static final Box PLATE = new Box(0.25, 0.5, 0.75, 0.625);

  @Test
  void maskDoesNotDependOnWhereInACellAPixelWas() {
    var random = new Random(1);
    byte[] one = noise(random);
    byte[] shuffled = one.clone();
    for (int swap = 0; swap < 5000; swap++) {
      int corner = (64 + 8 * random.nextInt(2)) * SIDE + 32 + 16 * random.nextInt(4);
      int a = 3 * (corner + random.nextInt(8) * SIDE + random.nextInt(16)) + swap % 3;
      int b = 3 * (corner + random.nextInt(8) * SIDE + random.nextInt(16)) + swap % 3;
      byte held = shuffled[a];
      shuffled[a] = shuffled[b];
      shuffled[b] = held;
    }

    assertThat(shuffled).isNotEqualTo(one);
    assertThat(masked(shuffled, (_, _) -> true).hash())
        .isEqualTo(masked(one, (_, _) -> true).hash());
  }

  @Test
  void onlyPixelsInBothTheBoxAndTheAreaChange() {
    byte[] original = noise(new Random(2));
    var result = masked(original.clone(), (x, _) -> x < 0.5).rgb();

    for (int pixel = 0; pixel < SIDE * SIDE; pixel++) {
      int x = pixel % SIDE;
      int y = pixel / SIDE;
      boolean same = true;
      for (int i = 3 * pixel; i < 3 * pixel + 3; i++) {
        same &= result.get(i) == original[i];
      }
      assertThat(same).isEqualTo(x < 32 || x >= 64 || y < 64 || y >= 80);
    }
  }

  private static Picture masked(byte[] rgb, Canvas.Area area) {
    var canvas = new Canvas(new Picture(SIDE, SIDE, rgb));
    canvas.mask(PLATE, area);
    return canvas.finish();
  }

  private static byte[] noise(Random random) {
    byte[] rgb = new byte[3 * SIDE * SIDE];
    random.nextBytes(rgb);
    return rgb;
  }
}
