package org.roadsight.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Base64;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.roadsight.core.picture.Picture;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.vision.decoding.PictureFiles;
import org.roadsight.vision.quality.Luma;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class BacktestCommandTest {
  private static final Pattern PICTURE = Pattern.compile("base64,([^\"]+)");

  @TempDir Path folder;

  @Test
  void endpointIsValidatedAndThenScoredWithoutChangingTheWorkspace() throws IOException {
    Path workspace = folder.resolve("workspace");
    Path known = footage("known", "north", "x.x.x.x.x.x.");
    assertThat(run("import", known, workspace, "--split", "validation").status()).isZero();
    String revision = Workspace.open(workspace).frames().revision();
    try (var endpoint = new MockModel(BacktestCommandTest::answer)) {
      String model = endpoint.url() + "#mock";
      Outcome fresh =
          run(
              "backtest",
              footage("fresh", "south", "...xxx.....x."),
              workspace,
              "--model",
              model,
              "--every",
              "1m",
              "--json");
      assertThat(fresh.err()).contains("Watched: accident.");
      JsonNode result = JsonMapper.shared().readTree(fresh.out());
      assertThat(result.at("/overall/incidents").asInt()).isEqualTo(2);
      assertThat(result.at("/overall/detected").asInt()).as("one frame does not persist").isOne();
      assertThat(result.at("/overall/false_alarms").asInt()).isZero();
      assertThat(result.at("/overall/median_seconds_to_detect").asInt()).isEqualTo(60);
      assertThat(result.path("learnt_cameras")).isEmpty();
      assertThat(Path.of(result.path("report").asString()))
          .content()
          .contains("<td>validated</td>", "spill: not watched");

      assertThat(run("backtest", known, workspace, "--model", model).out())
          .contains("validated on: 1 of 1, such as north");
    }
    assertThat(Workspace.open(workspace).frames().revision()).isEqualTo(revision);
    assertThat(Workspace.open(workspace).incidents().current(Instant.EPOCH)).isEmpty();
  }

  /** Crashes are the bright frames. */
  private static String answer(String request) {
    Matcher picture = PICTURE.matcher(request);
    boolean bright =
        picture.find()
            && Luma.of(PictureFiles.read("", Base64.getDecoder().decode(picture.group(1)), 1))
                    .brightness()
                > 0.5;
    return bright && request.contains("accidents") ? "Yes." : "No.";
  }

  private Path footage(String name, String camera, String story) throws IOException {
    Path footage = Files.createDirectories(folder.resolve(name));
    var random = new Random(name.hashCode());
    for (int frame = 0; frame < story.length(); frame++) {
      boolean crash = story.charAt(frame) == 'x';
      byte[] rgb = new byte[3 * 48 * 32];
      for (int at = 0; at < rgb.length; at++) {
        rgb[at] = (byte) ((crash ? 140 : 20) + random.nextInt(100));
      }
      Files.write(
          footage.resolve("%s_%d_%s.png".formatted(camera, frame, crash ? "crash" : "calm")),
          PictureFiles.png(new Picture(48, 32, rgb)));
    }
    return footage;
  }

  private static Outcome run(String command, Path footage, Path workspace, String... more) {
    Stream<Object> usual =
        Stream.of(
            command,
            footage,
            "-w",
            workspace,
            "--redact=none",
            "--camera=^[a-z]+",
            "--tag=crash=accident",
            "--tag=calm=no-accident");
    return Outcome.of(Stream.concat(usual, Stream.of(more)).toArray());
  }
}
