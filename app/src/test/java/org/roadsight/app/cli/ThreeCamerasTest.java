package org.roadsight.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Triples and writers, through the command line. Each side has three cameras with two frames. */
class ThreeCamerasTest {
  private static final String TINY =
      " --model ../fixtures/tiny-smolvlm --max-pixels 1024 --max-tokens 2 --threads 1 --precision fp32";

  @TempDir private static Path folder;

  @BeforeAll
  static void importFootage() throws IOException {
    var random = new Random(0);
    for (String side : List.of("train", "test")) {
      Path footage = Files.createDirectory(folder.resolve(side));
      for (String name : List.of("1-queue", "1-calm", "2-queue", "2-calm", "3-queue", "3-calm")) {
        var noise = new BufferedImage(64, 64, BufferedImage.TYPE_INT_RGB);
        noise.setRGB(0, 0, 64, 64, random.ints(64 * 64).toArray(), 0, 64);
        ImageIO.write(noise, "png", footage.resolve(side + name + ".png").toFile());
      }
      run(
          "import %s --split %s --camera (%s\\d) --tag queue=jam --tag calm=no-jam --redact none"
              .formatted(footage, side, side));
    }
    run("generate --dataset rules");
  }

  @Test
  void modelLearnsFromTriplesAndIsScoredOnThem() {
    run("train --dataset rules --name triples --epochs 1" + TINY);

    JsonNode result =
        JsonMapper.shared().readTree(run("eval triples --dataset rules --json").out());

    for (JsonNode model : result.get("models")) {
      for (String task : List.of("camera_id", "risk")) {
        assertThat(model.get("tasks").get(task).get("n").asInt()).isPositive();
        assertThat(model.get("tasks").get(task).get("unscored").asInt()).isZero();
      }
    }
    assertThat(result.get("models").findValuesAsString("role")).contains("blind", "tuned");
    assertThat(Path.of(result.get("report").asString()))
        .content(UTF_8)
        .contains("Camera ID", "Risk");
  }

  @Test
  void askIntroducesEachPictureByItsCamera() throws IOException {
    try (var model = new MockModel(_ -> "B7")) {
      Path test = folder.resolve("test");
      Outcome outcome =
          run(
              "ask %s %s --cameras A5,B7 -q Which? --model %s#m"
                  .formatted(
                      test.resolve("test1-calm.png"),
                      test.resolve("test2-queue.png"),
                      model.url()));

      assertThat(outcome.out()).contains("B7");
      assertThat(model.requests)
          .singleElement()
          .asString()
          .containsSubsequence("Camera A5:", "image_url", "Camera B7:", "image_url", "Which?");
    }
  }

  @Test
  void writersItemsAreReviewedInASheetAndCountedOnTheCard() throws IOException {
    try (var model = new MockModel(ThreeCamerasTest::write)) {
      run("generate --dataset written --writer " + model.url() + "#m");
    }
    Path review = folder.resolve("review");
    run("export review-sheet " + review);
    Path sheet = review.resolve("review.csv");
    Files.writeString(
        sheet, Files.readString(sheet).replaceFirst("It spans the road.,", "$0accept"));

    assertThat(Outcome.of("import", review, "--dry-run", "-w", folder.resolve("w")).err())
        .contains("Nothing was imported");
    assertThat(run("import " + review).out()).contains("1 accepted");
    run("status --card --dataset written");
    assertThat(folder.resolve("w/reports/cards/written.html"))
        .content(UTF_8)
        .contains("<h2>Writers</h2>", "accepted");
  }

  private static String write(String request) {
    return request.contains("background")
        ? "{'question': 'Is there a bridge?', 'answer': 'yes', 'reason': 'It spans the road.'}"
        : request.contains("different roads") ? "[]" : "A wide road runs past a wall.";
  }

  private static Outcome run(String command) {
    Outcome outcome = Outcome.of((Object[]) (command + " -w " + folder.resolve("w")).split(" "));
    assertThat(outcome.status()).as(outcome.err()).isZero();
    return outcome;
  }
}
