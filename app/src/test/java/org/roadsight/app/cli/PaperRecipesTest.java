package org.roadsight.app.cli;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.roadsight.jobs.models.Runs;
import org.roadsight.jobs.models.TrainingRun;

/** The papers' recipes on look-alikes of their datasets, with tiny models of their families. */
class PaperRecipesTest {
  private static final String TINY =
      " --threads 1 --precision fp32 --model ../fixtures/tiny-families/";

  @TempDir Path folder;
  private LookAlikes downloads;

  @BeforeEach
  void begin() {
    downloads = new LookAlikes(folder);
  }

  @ParameterizedTest
  @CsvSource({"mits, qwen2-vl", "multi-round, llava-1.6-vicuna"})
  void mitsAlignsOnOneCaptionOfEachPictureAndThenLearnsItsQuestions(String recipe, String model)
      throws IOException {
    run("import --redact none " + downloads.withOptimizedCaptions(downloads.mits("train", 1)));

    run("train " + recipe + " --dataset mits" + TINY + model);

    assertThat(questions("run-1")).containsExactly(2, 2 * 6);
  }

  @Test
  void captionAblationTellsThePublishedCaptionsApart() throws IOException {
    downloads.mits("train", 1);
    run("import --redact none " + downloads.withOptimizedCaptions(downloads.mits("test", 1)));

    run("train caption-ablation --dataset mits --epochs 1 --max-tokens 1" + TINY + "llava-1.5");

    assertThat(find("base-captions-1").losses().getFirst())
        .isNotEqualTo(find("optimized-captions-1").losses().getFirst());
  }

  @Test
  void captionAblationSaysWhatADownloadLacks() throws IOException {
    String train = "train caption-ablation --dataset mits" + TINY + "llava-1.5";
    run("import --redact none " + downloads.mits("train", 1));
    assertThat(attempt(train).err()).contains("--hold-out");

    run("import --redact none " + downloads.mits("test", 1));
    assertThat(attempt(train).err()).contains("no picture with both");
  }

  @Test
  void univltLearnsDrivingSetsAndThenReplaysThemBesideLtd() throws IOException {
    run("import --redact none %s %s".formatted(downloads.ltd(), downloads.codaLm()));
    run("import --redact none --split train " + downloads.lingoQa());
    run(
        "import --redact none %s --pictures %s"
            .formatted(downloads.omniDrive(), folder.resolve("nuscenes")));

    run("train univlt --dataset ltd" + TINY + "qwen2.5-vl");

    int driving = questions("run-1").getFirst();
    assertThat(driving).as("LingoQA's beside OmniDrive's 2 and CODA-LM's 3").isGreaterThan(2 + 3);
    assertThat(questions("run-1")).containsExactly(driving, driving + 2);
  }

  @Test
  void stoppedRunDoesNotGoOnOnceItsFramesAreTestFramesOfABenchmark() throws IOException {
    Path mits = downloads.mits("train", 1);
    run("import --redact none " + mits);
    String train = "train --dataset mits --set learning_rate=1e30" + TINY + "qwen2-vl";
    assertThat(attempt(train).err()).contains("not finite");
    String learnt = Files.readString(folder.resolve("w/runs/run-1/adapter/pictures.json"));
    Path ltd = downloads.ltd();
    Files.copy(
        mits.resolve("images/v1.0_train_1/accident/images/0.jpg"),
        ltd.resolve("data/traffic_images/1006/20250101_080000.jpg"),
        REPLACE_EXISTING);
    run("import --redact none " + ltd);

    assertThat(attempt(train).err()).contains("run-1 cannot go on");
    assertThat(folder.resolve("w/runs/run-1/adapter/pictures.json")).hasContent(learnt);
  }

  private List<Integer> questions(String run) {
    return find(run).plan().stages().stream().map(TrainingRun.StagePlan::questions).toList();
  }

  private TrainingRun find(String run) {
    return new Runs(folder.resolve("w/runs")).find(run).orElseThrow();
  }

  private void run(String command) {
    Outcome outcome = attempt(command);
    assertThat(outcome.status()).as(outcome.err()).isZero();
  }

  private Outcome attempt(String command) {
    return Outcome.of((Object[]) (command + " -w " + folder.resolve("w")).split(" "));
  }
}
