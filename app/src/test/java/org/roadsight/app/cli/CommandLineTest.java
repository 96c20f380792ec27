package org.roadsight.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.roadsight.core.picture.Picture;
import org.roadsight.vision.decoding.PictureFiles;
import picocli.CommandLine.Command;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class CommandLineTest {
  @TempDir Path footage;
  @TempDir Path workspace;

  @Test
  void jsonIsAllThatGoesToStdout() throws IOException {
    Files.write(footage.resolve("c1_1.png"), PictureFiles.png(new Picture(2, 2, new byte[12])));
    Files.writeString(footage.resolve("c1_1.txt"), "0 0.5 0.5 0.2 0.2");
    Files.writeString(footage.resolve("classes.txt"), "lorry");
    Files.writeString(footage.resolve("empty.jpg"), "");

    Outcome imported = Outcome.of("import", footage, "--redact", "none", "-w", workspace, "--json");
    Outcome status = Outcome.of("status", "-w", workspace, "--json");

    for (Outcome result : new Outcome[] {imported, status}) {
      JsonNode json = JsonMapper.shared().readTree(result.out());
      assertThat(result.status()).isZero();
      assertThat(json.at("/frames").asInt()).isOne();
      assertThat(json.at("/cameras").asInt()).isOne();
      assertThat(json.at("/boxes/truck").asInt()).isOne();
      assertThat(json.at("/set_aside/0/file").asString()).isEqualTo("empty.jpg");
      assertThat(result.err()).contains("Next: roadsight generate -w ");
    }
  }

  @Test
  void unlabelledFramesGoOutForReviewAndComeBackTrusted(@TempDir Path review) throws IOException {
    Files.write(footage.resolve("c1_1.png"), PictureFiles.png(new Picture(2, 2, new byte[12])));
    assertThat(Outcome.of("import", footage, "--redact", "none", "-w", workspace).err())
        .contains("Next: roadsight label -w ");

    assertThat(Outcome.of("export", "yolo", review, "--queue", 5, "-w", workspace).status())
        .isZero();
    String picture = review.resolve("images").toFile().list()[0];
    Files.writeString(
        review.resolve("images").resolve(picture.replace(".png", ".txt")), "1 0.5 0.5 0.2 0.2");
    Outcome imported = Outcome.of("import", review, "--reviewed", "-w", workspace, "--json");

    JsonNode json = JsonMapper.shared().readTree(imported.out());
    assertThat(json.at("/frames").asInt()).isOne();
    assertThat(json.at("/boxes/car").asInt()).isOne();
    assertThat(json.at("/labelling/reviewed").asInt()).isOne();
  }

  @Test
  void exportRefusesAnUnknownFormatAndAnOptionThatDoesNotApply() {
    Outcome idle = Outcome.of("export", "coco", footage, "--model", "x", "-w", workspace);
    assertThat(idle.status()).isEqualTo(2);
    assertThat(idle.err()).contains("--model does not apply to coco");
    assertThat(Outcome.of("export", "voc", footage, "-w", workspace).err())
        .contains("coco, cvat, yolo");
  }

  @Test
  void removalCountsFirstOnADryRunAndThenRemoves() throws IOException {
    Files.write(footage.resolve("c1_1.png"), PictureFiles.png(new Picture(2, 2, new byte[12])));
    Outcome.of("import", footage, "--redact", "none", "-w", workspace);

    assertThat(Outcome.of("import", "--remove", footage, "--dry-run", "-w", workspace).out())
        .contains("would be removed: 1", "in the workspace: 1");
    assertThat(Outcome.of("import", "--remove", footage, "-w", workspace).out())
        .contains("Frames removed: 1", "in the workspace: 0");
  }

  @Test
  void dryRunSuggestsACommandThatMapsTheUnknownClassesInUse() throws IOException {
    Files.write(footage.resolve("c1_1.png"), PictureFiles.png(new Picture(2, 2, new byte[12])));
    Files.writeString(footage.resolve("c1_1.txt"), "0 0.5 0.5 0.2 0.2\n1 0.2 0.2 0.1 0.1");
    Files.writeString(footage.resolve("classes.txt"), "bike\nlorry\nsledge");

    assertThat(Outcome.of("import", footage, "--dry-run", "-w", workspace).err())
        .contains("Next: roadsight import " + footage + " --map bike=CLASS -w ");
  }

  @Test
  void statusCreatesNoWorkspace() {
    Outcome result = Outcome.of("status", "-w", workspace);
    assertThat(result.status()).isZero();
    assertThat(result.err()).contains("Next: roadsight import");
    assertThat(workspace).isEmptyDirectory();
  }

  @Test
  void failureIsOneLineUnlessDebugging() {
    Outcome plain = Outcome.of("import", footage, "--redact", "none", "-w", workspace);
    Outcome debug = Outcome.of("import", footage, "--redact", "none", "-w", workspace, "--debug");
    assertThat(plain.status()).isEqualTo(1);
    assertThat(plain.err()).hasLineCount(1).contains("holds no pictures");
    assertThat(debug.err()).contains("\tat org.roadsight");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "improt",
        "import",
        "import x --tag (=rain",
        "import x --redact faces,none",
        "redact x y --mask 10,10,200,40",
        "status x"
      })
  void wrongUsageExitsWithTwoAndPointsToTheHelp(String line) {
    Outcome result = Outcome.of((Object[]) line.split(" "));
    assertThat(result.status()).isEqualTo(2);
    assertThat(result.out()).isEmpty();
    assertThat(result.err()).contains("--help").doesNotContain("Exception");
  }

  @Test
  void everyCommandHasAnExampleInItsHelp() {
    for (Class<?> command : Main.COMMANDS) {
      String name = command.getAnnotation(Command.class).name();
      assertThat(Outcome.of(name, "--help").out())
          .contains("Example", "  roadsight " + name, "--json");
    }
  }
}
