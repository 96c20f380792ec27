package org.roadsight.vision.quality;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.roadsight.core.picture.Picture;
import org.roadsight.core.picture.Size;
import org.roadsight.vision.decoding.PictureFiles;

class QualityTest {
  private static final int WIDTH = 320;
  private static final int HEIGHT = 240;

  private final Random noise = new Random(1);

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void fogNightAndBlackBarsAreNoFaults(int seed) {
    IntBinaryOperator scene = scene(seed);
    assertThat(fault(scene)).isEmpty();
    assertThat(fault((x, y) -> 170 + scene.applyAsInt(x, y) / 10)).isEmpty();
    assertThat(fault(captioned((x, y) -> scene.applyAsInt(x, y) / 8))).isEmpty();
    assertThat(fault((x, y) -> y < 70 || y > 170 ? 0 : scene.applyAsInt(x, y))).isEmpty();
  }

  @Test
  void unlitRoadWithOnePairOfHeadlightsIsNoFault() {
    assertThat(fault(captioned((x, y) -> y / 3 == 40 && (x / 3 == 50 || x / 3 == 54) ? 255 : 0)))
        .isEmpty();
  }

  @Test
  void noiseUnderACaptionIsBlank() {
    assertThat(fault(captioned((_, _) -> 20 + noise.nextInt(7)))).contains(Fault.BLANK);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 128, 255})
  void letteringOnAnEvenGroundIsACard(int ground) {
    assertThat(
            fault(
                (x, y) ->
                    y / 16 == 7 && x / 80 % 3 > 0 && x % 8 < 3 ? (ground + 120) % 256 : ground))
        .contains(Fault.CARD);
  }

  @Test
  void repeatedRowOrFillerIsASmear() {
    IntBinaryOperator scene = scene(1);
    assertThat(fault((x, y) -> scene.applyAsInt(x, Math.min(y, 150)))).contains(Fault.SMEARED);
    assertThat(fault((x, y) -> y > 150 ? 128 : scene.applyAsInt(x, y))).contains(Fault.SMEARED);
  }

  @Test
  void blurShowsBehindSharpText() {
    Luma soft = Luma.of(picture(scene(1)).resize(WIDTH / 10, HEIGHT / 10).resize(WIDTH, HEIGHT));
    assertThat(fault(captioned(soft::at))).contains(Fault.BLURRED);
    assertThat(
            Fault.in(Luma.of(picture(scene(1)).resize(WIDTH / 10, HEIGHT).resize(WIDTH, HEIGHT))))
        .contains(Fault.BLURRED);
  }

  @Test
  void clockAndNoiseAreNoMotionButAPedestrianIs() {
    IntBinaryOperator scene = (x, y) -> 100 + (x + y) / 8 + noise.nextInt(12);
    Luma before = luma(scene);
    Luma walker = luma((x, y) -> x / 5 == 30 && y / 12 == 10 ? 0 : scene.applyAsInt(x, y));
    assertThat(Motion.between(before, luma(captioned(scene)), Motion.Area.NOWHERE)).isFalse();
    assertThat(Motion.between(before, walker, Motion.Area.NOWHERE)).isTrue();
    assertThat(Motion.between(before, walker, (x, _) -> x < 0.6)).isFalse();
  }

  @Test
  void pictureSavedAgainIsACopyButOneWithAnotherClockIsNot() {
    Picture picture = picture(scene(1));
    Sketch sketch = Sketch.of(Luma.of(picture));
    Picture saved = PictureFiles.read("copy", PictureFiles.jpeg(picture, 0.8), 1);
    assertThat(sketch.isCopyOf(Sketch.of(Luma.of(saved)))).isTrue();
    assertThat(sketch.isCopyOf(Sketch.of(luma(captioned(scene(1)))))).isFalse();
  }

  @Test
  void viewIsTheSameInOtherLightAndAtAnotherSize() {
    IntBinaryOperator scene = scene(1);
    View view = view(picture(scene));
    assertThat(view.isSameAs(view(picture((x, y) -> scene.applyAsInt(x, y) / 3).resize(1280, 720))))
        .isTrue();
    assertThat(view.isSameAs(view(picture(scene(2))))).isFalse();
    assertThat(view.isSameAs(View.of(List.of()))).isFalse();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 5, 700, 1920, 60_000})
  void lumaIsThatOfRec601AtAnySize(int width) {
    int height = Math.min(width, 130);
    Picture picture =
        new Picture(1, 1, new byte[] {(byte) 250, 100, 30})
            .padded(new Size(width, height), 250, 100, 30);
    assertThat(Math.round(255 * Luma.of(picture).brightness()))
        .isEqualTo(Math.round(0.299 * 250 + 0.587 * 100 + 0.114 * 30));
  }

  /** Overlapping rectangles of random shades. */
  private static IntBinaryOperator scene(int seed) {
    var random = new Random(seed);
    int[][] levels = new int[HEIGHT][WIDTH];
    for (int patch = 0; patch < 2500; patch++) {
      int left = random.nextInt(-20, WIDTH);
      int top = random.nextInt(-20, HEIGHT);
      int side = random.nextInt(4, 24);
      int level = random.nextInt(30, 220);
      for (int y = Math.max(0, top); y < Math.min(HEIGHT, top + side); y++) {
        for (int x = Math.max(0, left); x < Math.min(WIDTH, left + side); x++) {
          levels[y][x] = level;
        }
      }
    }
    return (x, y) -> levels[y][x];
  }

  private static IntBinaryOperator captioned(IntBinaryOperator scene) {
    return (x, y) -> y > 3 && y < 14 && x < 90 && x % 6 < 2 ? 255 : scene.applyAsInt(x, y);
  }

  private static View view(Picture picture) {
    return View.of(List.of(Sketch.of(Luma.of(picture))));
  }

  private static Optional<Fault> fault(IntBinaryOperator levels) {
    return Fault.in(luma(levels));
  }

  private static Luma luma(IntBinaryOperator levels) {
    return Luma.of(picture(levels));
  }

  private static Picture picture(IntBinaryOperator levels) {
    byte[] rgb = new byte[3 * WIDTH * HEIGHT];
    for (int at = 0; at < rgb.length; at++) {
      rgb[at] = (byte) levels.applyAsInt(at / 3 % WIDTH, at / 3 / WIDTH);
    }
    return new Picture(WIDTH, HEIGHT, rgb);
  }
}
