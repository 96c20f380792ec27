package org.roadsight.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.roadsight.core.AtomicFiles;
import org.roadsight.core.picture.Picture;
import org.roadsight.jobs.models.Runs;
import org.roadsight.vision.decoding.PictureFiles;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** On two sources in one workspace, each frozen as its own dataset. */
class TrainCommandTest {
  private static final String TINY =
      " --model ../fixtures/tiny-smolvlm --max-pixels 1024 --max-tokens 1 --threads 1"
          + " --precision fp32 --dataset town --frames 2";

  @TempDir static Path folder;
  private static Runs runs;

  @BeforeAll
  static void generate() {
    runs = new Runs(folder.resolve("w/runs"));
    var random = new Random(0);
    for (String source : List.of("road", "town")) {
      for (int frame = 0; frame < 10; frame++) {
        byte[] rgb = new byte[3 * 64 * 64];
        random.nextBytes(rgb);
        String name = "%s/%s%d_%d".formatted(source, source, frame / 2, frame % 2);
        AtomicFiles.write(
            folder.resolve(name + ".png"), PictureFiles.png(new Picture(64, 64, rgb)));
        AtomicFiles.write(folder.resolve(name + ".txt"), "0 .5 .5 .2 .2".getBytes(UTF_8));
      }
      AtomicFiles.write(folder.resolve(source, "classes.txt"), "car".getBytes(UTF_8));
      run("import --redact none " + folder.resolve(source));
    }
    run("generate --dataset road --source road");
    run("generate --dataset town --source town");
  }

  @Test
  void unknownSourceIsRefusedWithThoseThatThereAre() {
    assertThat(Outcome.of((Object[]) args("generate --source towm")).err()).contains("road, town");
  }

  @Test
  void ablationSharesItsFirstStageAndScoresEveryArmOnBothDatasets() {
    String command = "train replay-ablation --use driving=road --test-frames 1 --json" + TINY;
    Outcome outcome = run(command);

    JsonNode result = JsonMapper.shared().readTree(outcome.out());
    List<String> arms = List.of("direct-1", "joint-1", "no-replay-1", "replay-1");
    assertThat(result.at("/arms").values())
        .map(it -> it.at("/frames").asInt())
        .containsExactly(2, 4, 4, 4);
    assertThat(outcome.err())
        .containsOnlyOnce(", stage \"driving\".")
        .contains("replay-1 takes the stage \"driving\" from no-replay-1.");
    assertThat(result.at("/datasets").values())
        .hasSize(2)
        .allSatisfy(
            it -> assertThat(it.at("/models").findValuesAsString("name")).containsAll(arms));
    assertThat(Path.of(result.at("/table").asString()))
        .content(UTF_8)
        .contains(arms)
        .contains("road: ", "town: ");
    assertThat(run(command).err()).doesNotContain("Training");

    run("train univlt --use driving=road --name alone" + TINY);
    assertThat(runs.adapter("replay-1").fingerprint())
        .isEqualTo(runs.adapter("alone").fingerprint())
        .isNotEqualTo(runs.adapter("no-replay-1").fingerprint());
  }

  @Test
  void ablationThatLacksItsCaptionsTrainsNothing() {
    Outcome outcome = Outcome.of((Object[]) args("train caption-ablation" + TINY));

    assertThat(outcome.status()).isOne();
    assertThat(outcome.err()).contains("no base captions").doesNotContain("Training");
  }

  @Test
  void judgeOfARunThatScoresNothingIsRefused() {
    assertThat(Outcome.of((Object[]) args("train mits --judge some/judge" + TINY)).status())
        .isEqualTo(2);
  }

  @Test
  void multiRoundDiffersFromMitsOnlyWhereAFrameHasSeveralQuestions() {
    run("train mits --name apart" + TINY);
    run("train multi-round --name rounds" + TINY);

    var apart = runs.find("apart").orElseThrow().stageLosses();
    var rounds = runs.find("rounds").orElseThrow().stageLosses();
    assertThat(rounds.getFirst()).as("a lone caption").isEqualTo(apart.getFirst());
    assertThat(rounds.getLast()).isNotEqualTo(apart.getLast());
  }

  @Test
  void signalToEndLeavesACheckpointAtOnce() throws IOException, InterruptedException {
    Path log = folder.resolve("log");
    Stream<String> java =
        Stream.of(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:TieredStopAtLevel=1",
            "-cp",
            System.getProperty("java.class.path"),
            Main.class.getName());
    String[] train = args("train --name stopped --epochs 1000" + TINY);
    Process process =
        new ProcessBuilder(Stream.concat(java, Stream.of(train)).toList())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    while (process.isAlive() && !Files.readString(log).contains("Step 2 of")) {
      Thread.sleep(20);
    }
    process.destroy();
    process.waitFor();

    assertThat(log).content(UTF_8).contains("Stopped. The same command goes on");
    assertThat(folder.resolve("w/runs/stopped/checkpoint-tuning.safetensors")).exists();
  }

  private static Outcome run(String command) {
    Outcome outcome = Outcome.of((Object[]) args(command));
    assertThat(outcome.status()).as(outcome.err()).isZero();
    return outcome;
  }

  private static String[] args(String command) {
    return (command + " -w " + folder.resolve("w")).split(" ");
  }
}
