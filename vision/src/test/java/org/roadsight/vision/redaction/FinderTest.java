package org.roadsight.vision.redaction;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.awt.Rectangle;
import java.io.IOException;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.picture.Box;
import org.roadsight.core.picture.Picture;
import org.roadsight.core.picture.Size;
import org.roadsight.vision.decoding.PictureFiles;
import org.roadsight.vision.onnx.OnnxModel;
import tools.jackson.databind.json.JsonMapper;

/** fixtures/make_tiny_finders.py says what the models find. */
class FinderTest {
  private static final Path MODELS = Path.of("../fixtures/tiny-finders");

  @Test
  void yuNetIsReadAsOpenCvReadsIt() {
    assertMatchesReference("yunet", new YuNet());
  }

  @Test
  void centerFaceIsReadAsDefaceReadsIt() {
    assertMatchesReference("centerface", new CenterFace());
  }

  @Test
  void lineOfTextGrowsByItsAreaOverItsPerimeter() {
    try (var finder = Finder.open(MODELS.resolve("text.onnx"), Region.Kind.TEXT)) {
      // Too thin to show in the overview. 3.2 * 120 / 124 = 3.10.
      Box box = finder.find(yellow(1000, 500, new Rectangle(100, 201, 60, 2))).getFirst().box();

      assertThat(new double[] {box.x1() * 1000, box.y1() * 500, box.x2() * 1000, box.y2() * 500})
          .containsExactly(new double[] {96.90, 197.90, 163.10, 206.10}, within(0.01));
    }
  }

  @Test
  void textIsCoveredAnywhereInAPictureOfAnySize() {
    var random = new Random(7);
    try (var finder = Finder.open(MODELS.resolve("text.onnx"), Region.Kind.TEXT)) {
      for (Size size : List.of(new Size(41, 9), new Size(2900, 150), new Size(97, 1400))) {
        for (int trial = 0; trial < 6; trial++) {
          int width = size.width();
          int height = size.height();
          var line = new Rectangle(random.nextInt(width - 39), random.nextInt(height - 7), 40, 8);

          List<Region> found = finder.find(yellow(width, height, line));

          for (int x = line.x; x < line.x + line.width; x++) {
            double across = (x + 0.5) / width;
            assertThat(found)
                .map(Region::box)
                .anyMatch(
                    it ->
                        it.x1() < across
                            && across < it.x2()
                            && it.y1() * height <= line.y + 0.5
                            && it.y2() * height >= line.getMaxY() - 0.5);
          }
        }
      }
    }
  }

  @Test
  void tilesLeaveNoPixelOut() {
    for (int width : new int[] {720, 1280, 1281, 1920, 2465, 3840, 9001}) {
      boolean[] seen = new boolean[width];
      View.all(new Picture(width, 1, new byte[3 * width])).stream()
          .filter(view -> view.scaled().width() == width)
          .forEach(view -> Arrays.fill(seen, view.tile().x, (int) view.tile().getMaxX(), true));

      assertThat(seen).containsOnly(true);
    }
  }

  @Test
  void modelOfAnotherKindIsRefused() {
    assertThatThrownBy(() -> Finder.open(MODELS.resolve("text.onnx"), Region.Kind.FACE))
        .hasMessageContaining("text.onnx is neither YuNet");
    assertThatThrownBy(() -> Finder.open(MODELS.resolve("yunet.onnx"), Region.Kind.TEXT))
        .hasMessageContaining("yunet.onnx is not one of PaddleOCR's");
  }

  @Test
  void modelThatIsCutShortIsRefused(@TempDir Path folder) throws IOException {
    byte[] whole = Files.readAllBytes(MODELS.resolve("yunet.onnx"));
    for (int length : new int[] {0, 2, whole.length / 2}) {
      Path file = Files.write(folder.resolve("half.onnx"), Arrays.copyOf(whole, length));

      assertThatThrownBy(() -> Finder.open(file, Region.Kind.FACE))
          .isInstanceOf(RoadsightException.class)
          .hasMessageContaining("half.onnx");
    }
  }

  private static void assertMatchesReference(String name, Family family) {
    var json = new JsonMapper();
    double[][] expected =
        json.treeToValue(
            json.readTree(MODELS.resolve("expected.json")).get(name), double[][].class);
    View view = View.all(PictureFiles.read(MODELS.resolve("picture.png"))).getFirst();
    Size input = view.input();
    var planes = FloatBuffer.allocate(3 * input.width() * input.height());
    view.fill(planes, family);
    List<Family.Spot> spots;
    try (var model = OnnxModel.openForAnySize(MODELS.resolve(name + ".onnx"))) {
      spots = family.spots(model.run(planes, input.width(), input.height()), input);
    }

    assertThat(spots).isNotEmpty().hasSize(expected.length);
    double grown = 1 + 2 * Family.FACE_MARGIN;
    for (double[] face : expected) {
      assertThat(spots)
          .anyMatch(
              it ->
                  Math.abs(it.x() - face[0] - face[2] / 2) < 0.01
                      && Math.abs(it.y() - face[1] - face[3] / 2) < 0.01
                      && Math.abs(it.width() - grown * face[2]) < 0.01
                      && Math.abs(it.height() - grown * face[3]) < 0.01
                      && Math.abs(it.score() - face[4]) < 0.001);
    }
  }

  private static Picture yellow(int width, int height, Rectangle part) {
    byte[] rgb = new byte[3 * width * height];
    for (int y = part.y; y < part.y + part.height; y++) {
      for (int x = part.x; x < part.x + part.width; x++) {
        Arrays.fill(rgb, 3 * (y * width + x), 3 * (y * width + x) + 2, (byte) 255);
      }
    }
    return new Picture(width, height, rgb);
  }
}
