package org.roadsight.app.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.common.base.Splitter;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** {@code ask} and {@code eval} on frames with one white car each, which are sent at half size. */
class EndpointCommandsTest {
  private static final String SMALL = " --max-pixels 14400";

  @TempDir static Path workspace;
  @TempDir static Path footage;
  @AutoClose private BoxFinder server;

  @BeforeAll
  static void film() throws IOException {
    for (int i = 0; i < 20; i++) {
      var picture = new BufferedImage(320, 180, BufferedImage.TYPE_INT_RGB);
      picture.getGraphics().fillRect(16 + 8 * i, 18, 96, 90);
      String name = "cam%d_%d".formatted(i / 2, i % 2);
      ImageIO.write(picture, "png", footage.resolve(name + ".png").toFile());
      Files.writeString(footage.resolve(name + ".txt"), "0 " + (0.2 + i / 40.0) + " 0.35 0.3 0.5");
    }
    Files.writeString(footage.resolve("classes.txt"), "car\n");
    assertThat(run("import --redact none", footage).status()).isZero();
    assertThat(run("generate").status()).isZero();
  }

  @BeforeEach
  void serve() throws IOException {
    server = new BoxFinder();
    // A model of its own, since an earlier test may have had the same port.
    configure(
        "model: m"
            + System.nanoTime()
            + ", key_env: ROADSIGHT_TEST_KEY, profile: qwen3-vl, max_pixels: 14400");
  }

  @ParameterizedTest
  @ValueSource(strings = {"llava-1.5", "qwen2-vl", "qwen2.5-vl", "qwen3-vl", "internvl", "gemini"})
  void nativeBoxesLandOnTheCar(String family) {
    JsonNode model = scores("eval %s#%s --profile %2$s%s".formatted(server.url(), family, SMALL));

    assertThat(model.at("/name").asString()).isEqualTo(family);
    assertThat(model.at("/without_none/localization/score").asDouble()).isGreaterThan(0.88);
    assertThat(server.keys).containsExactly("null");
  }

  @Test
  void boxesOfUnknownScaleLeaveLocalizationAndTheAverageUnscored() {
    String command = "eval " + server.url() + "#nameless" + SMALL;
    JsonNode model = scores(command);

    assertThat(model.at("/tasks/localization/score").isNull()).isTrue();
    assertThat(model.at("/tasks/localization/unscored").asInt()).isPositive();
    assertThat(model.at("/tasks/recognition/score").isNumber()).isTrue();
    assertThat(model.at("/average").isNull()).isTrue();
    assertThat(run(command).out()).contains("give --profile");
  }

  @Test
  void failuresAreUnscoredAndARerunAsksOnlyThem() throws IOException {
    String key = requireNonNull(System.getenv("ROADSIGHT_TEST_KEY"), "set by the pom");
    server.refuses = question -> question.contains("x1");
    Outcome first = run("eval finder --debug");

    assertThat(first.out()).contains("finder is unscored on", "HTTP 400: Not for Bearer [key]");
    assertThat(first.out() + first.err()).doesNotContain(key);
    assertThat(server.keys).containsExactly("Bearer " + key);
    try (Stream<Path> files = Files.walk(workspace)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        assertThat(file).content(ISO_8859_1).doesNotContain(key);
      }
    }

    server.refuses = _ -> false;
    server.questions.clear();
    assertThat(scores("eval finder").at("/tasks/localization/unscored").asInt()).isZero();
    assertThat(server.questions).isNotEmpty().allMatch(it -> it.contains("x1"));

    server.questions.clear();
    assertThat(run("eval finder").err()).contains("finder: 0 answered");
    assertThat(server.questions).isEmpty();
  }

  @Test
  void askStatesTheFormAndMapsBoxesBack() {
    Outcome outcome =
        run(
            "ask --json --profile qwen2.5-vl --model " + server.url() + "#qwen2.5-vl" + SMALL,
            footage.resolve("cam0_0.png"),
            "-q",
            "Give {box}.");

    JsonNode box = JsonMapper.shared().readTree(outcome.out()).at("/boxes/0");
    assertThat(server.questions)
        .containsExactly("Give [x1,y1,x2,y2] in pixels of the 140x84 picture.");
    assertThat(box.at("/x2").asDouble()).isCloseTo(0.35, within(0.015));
    assertThat(box.at("/y2").asDouble()).isCloseTo(0.6, within(0.015));
  }

  @Test
  void askPrintsTheOtherAnswersBeforeItFails() {
    server.refuses = "Bad?"::equals;

    Outcome outcome = run("ask --model finder -q Bad? -q Good?", footage.resolve("cam0_0.png"));

    assertThat(outcome.status()).isOne();
    assertThat(outcome.out())
        .contains("[no answer: HTTP 400", "On the picture, from 0 to 1: [0.05,");
    assertThat(outcome.err()).contains("no answer to 1 of the questions");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"run FOOTAGE --model", "train --model", "eval", "ask FOOTAGE -q A --model"})
  void passwordInAnAddressIsRefusedAndNeverShown(String command) {
    String address = server.url().replace("//", "//me:hunter2@") + "#m";

    Outcome outcome = run(command, address, "--debug");

    assertThat(outcome.err()).contains("can hold no password");
    assertThat(outcome.out() + outcome.err()).doesNotContain("hunter2");
  }

  @Test
  void tokensOfAnEndpointAreInTheJsonAndTheReportThoughItsRepliesWereCached() throws IOException {
    run("eval finder");
    int asked = server.questions.size();

    JsonNode result = JsonMapper.shared().readTree(run("eval finder --json").out());

    assertThat(server.questions).hasSize(asked);
    assertThat(result.at("/models/0/tokens").isNull()).isTrue();
    assertThat(result.at("/models/1/tokens/prompt").asInt()).isEqualTo(10 * asked);
    assertThat(result.at("/models/1/tokens/reply").asInt()).isEqualTo(2 * asked);
    assertThat(Files.readString(Path.of(result.at("/report").asString())))
        .contains(
            String.format(
                Locale.ROOT, "finder took %,d tokens in and %,d out", 10 * asked, 2 * asked));
  }

  @Test
  void endpointCannotBeTrained() {
    assertThat(run("train --model finder").err()).contains("finder is behind an endpoint");
    assertThat(server.questions).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          model: m, key_env: sk-secret     | never the key
          model: m, key: sk-secret         | unknown key "key"
          model: m, key_env: NO_SUCH_KEY   | NO_SUCH_KEY is not set
          model: m, profile: qwen          | endpoint finder: There is no profile
          model: m, concurrency: 0         | concurrency from 1
          model: m, request: {stream: yes} | cannot set
          profile: gemini                  | model" needs a text
          """)
  void wrongSettingIsExplained(String settings, String message) throws IOException {
    configure(settings);

    Outcome outcome = run("eval finder --debug");

    assertThat(outcome.status()).isOne();
    assertThat(outcome.err()).contains(message).doesNotContain("sk-secret");
  }

  private void configure(String settings) throws IOException {
    Files.writeString(
        workspace.resolve("roadsight.yaml"),
        "endpoints: {finder: {url: '%s', %s}}".formatted(server.url(), settings));
  }

  private static JsonNode scores(String command) {
    Outcome outcome = run(command + " --json");
    assertThat(outcome.status()).as(outcome.err()).isZero();
    return JsonMapper.shared().readTree(outcome.out()).at("/models/1");
  }

  private static Outcome run(String command, Object... more) {
    return Outcome.of(
        Stream.concat(
                Splitter.on(' ').splitToStream(command),
                Stream.concat(Stream.of(more), Stream.of("-w", workspace)))
            .toArray());
  }
}
