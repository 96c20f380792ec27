package org.roadsight.jobs.train;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.roadsight.core.progress.Progress;
import org.roadsight.engine.checkpoint.Safetensors;
import org.roadsight.jobs.models.Runs;
import org.roadsight.jobs.models.TrainingRun;

/** However a run of two stages is stopped, it goes on to the bits of an unbroken one. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class SurvivalTest {
  private static final String RECIPE =
      """
      stages:
        - name: first
          training: {epochs: 1}
          data: [{dataset: own, tasks: [caption]}]
        - name: second
          training: {batch: 3, batch_unit: questions}
          data: [{dataset: own, tasks: [counting]}, {dataset: own, questions: 2}]
      """;
  private static final int FIRST_STAGE = 4;

  @TempDir static Path folder;
  private static TinyStudio studio;
  private static String recipe;
  private static TrainingRun unbroken;
  private static Trainee other;

  @BeforeAll
  static void trainUnbroken() throws IOException {
    studio = TinyStudio.in(folder);
    recipe = write("two.yaml", RECIPE);
    unbroken = Trainee.train(folder, "unbroken", recipe, Progress.SILENT);
    other = Trainee.start(folder);
  }

  @AfterAll
  static void end() {
    other.process().destroyForcibly();
  }

  @Test
  void runRecordsWhatDecidedItAndBothLosses() {
    int steps = unbroken.plan().stages().getLast().steps();
    assertThat(unbroken.stageLosses().getFirst().training()).hasSize(FIRST_STAGE);
    assertThat(unbroken.stageLosses().getLast().validation()).containsOnlyKeys(0, steps / 2, steps);
    assertThat(new Runs(studio.workspace().runs()).find("unbroken")).contains(unbroken);
    assertThat(folder.resolve("runs/unbroken/run.json"))
        .content(UTF_8)
        .contains(
            studio.dataset().hash(),
            studio.pretrained().checkpoint().revision(),
            "cpu, fp32",
            "\"seed\"",
            "\"learning_rate\"");
  }

  @Test
  void cancelledAfterEveryStepItStillGetsThere() {
    for (int step = 1; step < unbroken.plan().steps(); step++) {
      assertThat(finishes("cancelled")).isFalse();
    }

    assertThat(finishes("cancelled")).isTrue();
    assertEndsUnbroken("cancelled");
  }

  @Test
  @Order(Integer.MAX_VALUE) // since it ends the other process
  void killedInTheSecondStage() throws Exception {
    other.order(TinyStudio.MODEL, "killed", recipe, FIRST_STAGE + 3, Trainee.ALONE);
    assertThat(other.says()).isEqualTo("waiting");
    other.process().destroyForcibly().waitFor();
    Files.writeString(folder.resolve("runs/killed/.torn.part"), "half a checkpoint");

    assertThat(assertEndsUnbroken("killed").notes)
        .contains("Going on with killed from step 2 of the stage \"second\".");
  }

  /** A limit on the size of files makes writes fail part-way, as a full disk does. */
  @ParameterizedTest
  @CsvSource({"4, 5000, roadsight.db, 3, first", "6, 40000, checkpoint-second, 1, second"})
  @EnabledOnOs(OS.LINUX)
  void diskFills(int steps, int bytes, String file, int kept, String stage) throws Exception {
    String name = "full-" + stage;
    other.order(TinyStudio.MODEL, name, recipe, steps, Trainee.ALONE);
    assertThat(other.says()).isEqualTo("waiting");
    limitFiles("" + bytes);
    other.goOn();
    String failure = other.says();
    limitFiles("unlimited");

    assertThat(failure).contains("Could not write", file, "same command goes on");
    assertThat(assertEndsUnbroken(name).notes)
        .contains(
            "Going on with %s from step %d of the stage \"%s\".".formatted(name, kept, stage));
  }

  @Test
  void changedRecipeIsRefusedUnderItsNameAndOtherwiseStartsAnew() throws IOException {
    String file = write("edited.yaml", RECIPE);
    assertThatThrownBy(() -> Trainee.train(folder, "edited", file, new Journal(2)))
        .isInstanceOf(CancellationException.class);
    assertThat(Thread.interrupted()).isTrue();
    write("edited.yaml", RECIPE.replace("batch: 3", "batch: 30"));

    assertThatThrownBy(() -> Trainee.train(folder, "edited", file, Progress.SILENT))
        .hasMessageContaining("with another recipe");
    var journal = new Journal();
    TrainingRun run = Trainee.train(folder, null, file, journal);
    assertThat(journal.done.count("Training")).isEqualTo(run.plan().steps());
    assertThat(journal.notes).anyMatch(it -> it.startsWith("edited is unfinished but had another"));
  }

  @Test
  void lossThatIsNotFiniteLeavesTheCheckpointFromBeforeTheFatalStep() throws IOException {
    String file = write("wild.yaml", "training: {learning_rate: 1e30}");

    assertThatThrownBy(() -> Trainee.train(folder, "wild", file, Progress.SILENT))
        .hasMessageContaining("not finite after 1 steps");
    assertThat(
            new Safetensors(folder.resolve("runs/wild/checkpoint-tuning.safetensors"))
                .note("losses"))
        .contains("\"training\":[]");
    assertThat(studio.adapter("wild").exists()).isFalse();
  }

  private static void limitFiles(String bytes) throws Exception {
    var limit =
        new ProcessBuilder("prlimit", "--fsize=" + bytes + ":", "--pid=" + other.process().pid());
    assertThat(limit.start().waitFor()).isZero();
  }

  private static boolean finishes(String name) {
    try {
      return Trainee.train(folder, name, recipe, new Journal(1)).isFinished();
    } catch (CancellationException e) {
      return false;
    } finally {
      var _ = Thread.interrupted();
    }
  }

  private static Journal assertEndsUnbroken(String name) {
    var journal = new Journal();
    assertThat(Trainee.train(folder, name, recipe, journal).stageLosses())
        .isEqualTo(unbroken.stageLosses());
    assertThat(studio.adapter(name).fingerprint())
        .isEqualTo(studio.adapter("unbroken").fingerprint());
    assertThat(Stream.of(folder.resolve("runs", name).toFile().list()))
        .containsExactlyInAnyOrder(".lock", ".pulse.json", "run.json", "after-first", "adapter");
    return journal;
  }

  private static String write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text).toString();
  }
}
