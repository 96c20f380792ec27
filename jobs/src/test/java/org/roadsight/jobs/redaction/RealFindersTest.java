package org.roadsight.jobs.redaction;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import java.awt.Rectangle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.roadsight.core.picture.Picture;
import org.roadsight.core.progress.Progress;
import org.roadsight.jobs.importing.Redaction;
import org.roadsight.vision.decoding.PictureFiles;

/** A sample of what bench/redact measures. scripts/fetch-finders makes the folder of weights. */
@EnabledIfEnvironmentVariable(
    named = "ROADSIGHT_TEST_FINDERS",
    matches = ".+",
    disabledReason = "needs real weights in ROADSIGHT_TEST_FINDERS")
@EnabledIfEnvironmentVariable(
    named = "ROADSIGHT_TEST_DATA",
    matches = ".+",
    disabledReason = "needs real footage in ROADSIGHT_TEST_DATA")
class RealFindersTest {
  private static final Splitter WORDS = Splitter.onPattern("\\s+").omitEmptyStrings();

  @Test
  void platesAreCoveredAndLittleElse() throws IOException {
    try (Gate gate = gate(Target.PLATES);
        var files = Files.list(data("plates/eu"))) {
      for (Path labels :
          files.filter(it -> it.toString().endsWith(".txt")).sorted().limit(6).toList()) {
        List<String> words = WORDS.splitToList(Files.readString(labels));
        Picture original = PictureFiles.read(labels.resolveSibling(words.getFirst()));
        Picture masked = gate.redact(original, List.of());

        assertThat(changed(original, masked, box(words.subList(1, 5)))).isGreaterThan(0.7);
        assertThat(changed(original, masked, new Rectangle(original.width(), original.height())))
            .isLessThan(0.15);
      }
    }
  }

  @Test
  void facesFromSixteenPixelsAreCovered() throws IOException {
    List<String> lines = Files.readAllLines(data("faces/wider_face_val_bbx_gt.txt"));
    int faces = 0;
    int covered = 0;
    try (Gate gate = gate(Target.FACES)) {
      for (int at = 0; at < lines.size(); at++) {
        Path file = data("faces/images").resolve(lines.get(at));
        if (Files.isRegularFile(file)) {
          Picture original = PictureFiles.read(file);
          Picture masked = gate.redact(original, List.of());
          for (String line : lines.subList(at + 2, at + 2 + Integer.parseInt(lines.get(at + 1)))) {
            Rectangle face = box(WORDS.splitToList(line));
            if (face.height >= 16) {
              faces++;
              covered += changed(original, masked, face) >= 0.7 ? 1 : 0;
            }
          }
        }
      }
    }

    assertThat(faces).isEqualTo(83);
    assertThat(covered / 83.0).isGreaterThanOrEqualTo(0.95);
  }

  @Test
  void roadIsNotTakenForOneLargeWord() {
    Picture road = PictureFiles.read(data("lta-2021-boxes/images/9706-2021_03_20_182752.jpg"));
    try (Gate gate = gate(Target.TEXT)) {
      assertThat(gate.inspect(road, List.of(), Masking.NONE).regions())
          .isNotEmpty()
          .allMatch(region -> region.box().area() < 0.2);
    }
  }

  @Test
  void picturesWithNoTextAreSeldomWipedOut() throws IOException {
    try (Gate gate = gate(Target.TEXT);
        var files = Files.walk(data("road-debris"))) {
      List<Double> largestMasks =
          files
              .filter(it -> it.toString().endsWith(".jpg"))
              .map(it -> gate.inspect(PictureFiles.read(it), List.of(), Masking.NONE).regions())
              .map(all -> all.stream().mapToDouble(it -> it.box().area()).max().orElse(0))
              .toList();

      assertThat(largestMasks).hasSize(20).filteredOn(it -> it > 0.2).hasSizeLessThanOrEqualTo(1);
    }
  }

  private static Gate gate(Target target) {
    Path folder = Path.of(System.getenv("ROADSIGHT_TEST_FINDERS"));
    return new Redaction(
            Set.of(target),
            folder.resolve("centerface.onnx").toString(),
            folder.resolve("PP-OCRv6_det_small.onnx").toString())
        .open(Progress.SILENT);
  }

  private static Path data(String path) {
    return Path.of(System.getenv("ROADSIGHT_TEST_DATA"), path);
  }

  private static Rectangle box(List<String> words) {
    int[] v = words.stream().mapToInt(Integer::parseInt).toArray();
    return new Rectangle(v[0], v[1], v[2], v[3]);
  }

  /** The share of the pixels in this part that differ. */
  private static double changed(Picture original, Picture masked, Rectangle part) {
    Rectangle inside = part.intersection(new Rectangle(original.width(), original.height()));
    var before = original.crop(inside.x, inside.y, inside.width, inside.height).rgb();
    var after = masked.crop(inside.x, inside.y, inside.width, inside.height).rgb();
    int changed = 0;
    for (int at = 0; at < before.limit(); at += 3) {
      changed += before.slice(at, 3).equals(after.slice(at, 3)) ? 0 : 1;
    }
    return 3.0 * changed / before.limit();
  }
}
