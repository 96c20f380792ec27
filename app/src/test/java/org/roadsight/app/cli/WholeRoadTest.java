package org.roadsight.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.roadsight.data.workspace.Workspace;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Every command that runs a model, on the workspace that one short demo leaves. */
class WholeRoadTest {
  private static final String MODEL = "../fixtures/tiny-smolvlm";
  private static final String SMALL = " --max-pixels 1024 --max-tokens 2 --threads 1";
  private static final String TRAINING = " --model " + MODEL + " --minutes 0.03" + SMALL;

  @TempDir static Path workspace;
  private static JsonNode demo;

  @BeforeAll
  static void demo() {
    demo = json("demo --backbone ../fixtures/tiny-resnet" + TRAINING);
  }

  @Test
  void demoScoresEveryTaskForEveryRow() {
    assertThat(Path.of(demo.at("/report").asString()))
        .content(UTF_8)
        .contains("drawn, not filmed", "AP50");
    assertThat(demo.at("/agreement").isNull()).isTrue();
    assertThat(demo.at("/models").values())
        .extracting(it -> it.at("/role").asString())
        .containsExactly("blind", "untuned", "tuned", "other");
    for (JsonNode model : demo.at("/models")) {
      assertThat(model.at("/average").asDouble()).isBetween(0.0, 1.0);
      assertThat(model.at("/tasks").propertyNames())
          .containsExactly(
              "recognition",
              "counting",
              "localization",
              "background",
              "reasoning",
              "grounding",
              "camera_id",
              "risk");
      assertThat(model.at("/tasks/counting").propertyNames())
          .containsExactly("score", "low", "high", "n", "unscored");
    }
  }

  @Test
  void laterEvalStillSaysThatTheFootageIsDrawn() {
    assertThat(run("eval run-1 --split validation --frames 1" + SMALL).out())
        .contains("Scores on the validation side", "drawn, not filmed");
  }

  @Test
  void endpointIsGivenFindingsBeforeEachQuestion() throws IOException {
    try (var server = new BoxFinder()) {
      assertThat(
              json("eval " + server.url() + "#finder --detector --frames 1" + SMALL)
                  .at("/models")
                  .values())
          .extracting(it -> it.at("/name").asString())
          .containsExactly("blind", "finder", "finder + detector", "detector");
      String plain = server.questions.getFirst();
      assertThat(server.questions).anyMatch(it -> it.endsWith(plain) && !it.equals(plain));
    }
  }

  @Test
  void untunedModelIsScoredWithAndWithoutFindings() {
    assertThat(json("eval " + MODEL + " --detector --frames 1" + SMALL).at("/models").values())
        .extracting(it -> it.at("/name").asString().replaceAll(".*/", ""))
        .containsExactly("blind", "tiny-smolvlm", "tiny-smolvlm + detector", "detector");
  }

  @ParameterizedTest
  @CsvSource({"'', true", "' --no-detector', false"})
  void trainIsGroundedUnlessToldOtherwise(String option, boolean grounded) {
    JsonNode result = json("train" + option + TRAINING);

    assertThat(result.at("/grounded").asBoolean()).isEqualTo(grounded);
    assertThat(Path.of(result.at("/adapter").asString(), "adapter_config.json")).exists();
    assertThat(List.of("frames", "questions", "steps", "seconds"))
        .allMatch(key -> result.get(key).asDouble() > 0);
  }

  @Test
  void askPrintsALineForEachAnswer() {
    Workspace opened = Workspace.open(workspace);
    Path picture =
        opened.frames().pictureFile(opened.frames().scenes().getFirst().frame().pixelHash());

    assertThat(
            run("ask " + picture + " -q Cars? -q Buses? --model run-1 --json" + SMALL)
                .out()
                .lines())
        .map(JsonMapper.shared()::readTree)
        .allMatch(it -> it.at("/picture").asString().equals(picture.toString()) && it.has("answer"))
        .extracting(it -> it.at("/question").asString())
        .containsExactly("Cars?", "Buses?");
  }

  @ParameterizedTest
  @CsvSource({
    "eval --split train, 2, test or validation",
    "eval --frames 0, 2, --frames",
    "eval --dataset other, 1, no dataset",
    "ask a.jpg, 2, no question",
    "ask a.jpg -q Cars? --model run-1, 1, a.jpg is not a file",
    "train --minutes 0, 1, --minutes",
    "train --name ../up, 1, cannot name a run",
    "train --model run-1, 1, already tuned",
    "train quick --model " + MODEL + ", 1, no recipe quick",
    "run ../docs/pictures --face-model no.onnx --text-model no.onnx, 1, --redact none"
  })
  void badOptionIsExplained(String line, int status, String said) {
    Outcome outcome = run(line);

    assertThat(outcome.status()).isEqualTo(status);
    assertThat(outcome.out()).isEmpty();
    assertThat(outcome.err()).contains(said).doesNotContain("Exception");
  }

  private static JsonNode json(String line) {
    Outcome outcome = run(line + " --json");
    assertThat(outcome.status()).as(outcome.err()).isZero();
    return JsonMapper.shared().readTree(outcome.out());
  }

  private static Outcome run(String line) {
    return Outcome.of(
        Stream.concat(Splitter.on(' ').splitToStream(line), Stream.of("-w", workspace)).toArray());
  }
}
