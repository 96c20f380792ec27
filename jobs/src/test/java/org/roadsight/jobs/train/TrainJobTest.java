package org.roadsight.jobs.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.samples.DatasetFrame;
import org.roadsight.data.scene.Side;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.jobs.generate.GenerateJob;
import org.roadsight.jobs.models.Model;
import org.roadsight.jobs.models.TrainingRun;
import org.roadsight.jobs.models.TrainingRun.TooLong;

class TrainJobTest {
  private TinyStudio studio;
  private Workspace workspace;

  @BeforeEach
  void generate(@TempDir Path folder) {
    studio = TinyStudio.in(folder);
    workspace = studio.workspace();
  }

  @Test
  void sameOrderAgainTrainsNothing() {
    TrainingRun first = studio.train(null, studio.pretrained(), Progress.SILENT);
    var journal = new Journal();

    assertThat(studio.train(null, studio.pretrained(), journal)).isEqualTo(first);
    assertThat(journal.done).isEmpty();
    assertThat(first.losses()).hasSize(studio.dataset().summary().of(Side.TRAIN).frames());
    assertThat(studio.models().latest().name()).isEqualTo("run-1");
  }

  @Test
  void finishedRunWithADamagedAdapterIsNotPassedAsDone() throws IOException {
    studio.train("a", studio.pretrained(), Progress.SILENT);
    Path weights = studio.adapter("a").weightsFile();
    Files.writeString(weights, "cut short");
    assertThatThrownBy(() -> studio.train("a", studio.pretrained(), Progress.SILENT))
        .hasMessageContaining("missing or damaged");

    Files.delete(weights);
    assertThatThrownBy(() -> studio.train("a", studio.pretrained(), Progress.SILENT))
        .hasMessageContaining("missing or damaged");
  }

  @Test
  void stoppedRunGoesOnToTheSameAdapter() {
    TrainingRun whole = studio.train("whole", studio.pretrained(), Progress.SILENT);
    assertThatThrownBy(() -> studio.train("parts", studio.pretrained(), new Journal(5)))
        .isInstanceOf(CancellationException.class);
    assertThat(Thread.interrupted()).isTrue();
    assertThatThrownBy(() -> studio.models().resolve("parts"))
        .hasMessageContaining("stopped before its end");

    var journal = new Journal();
    studio.train("parts", studio.pretrained(), journal);

    assertThat(journal.done.count("Training")).isEqualTo(whole.plan().steps() - 5);
    assertThat(studio.adapter("parts").fingerprint())
        .isEqualTo(studio.adapter("whole").fingerprint());
  }

  @Test
  void noPictureOfATestCameraIsRead() throws IOException {
    Model grounded = studio.grounded();
    List<DatasetFrame> frames = workspace.datasets().frames(studio.dataset(), Side.TEST);
    assertThat(frames).isNotEmpty();
    for (DatasetFrame frame : frames) {
      Files.delete(workspace.frames().pictureFile(frame.pixels()));
    }

    assertThat(studio.train("a", grounded, Progress.SILENT).isFinished()).isTrue();
  }

  @Test
  void nameIsNotReusedForAnotherOrder() {
    studio.train("a", studio.pretrained(), Progress.SILENT);

    assertThatThrownBy(() -> train(studio.pretrained(), TinyStudio.options("a", "default", 1)))
        .hasMessageContaining("Choose another --name");
    assertThatThrownBy(() -> studio.train("b", studio.models().resolve("a"), Progress.SILENT))
        .hasMessageContaining("already tuned");
  }

  @Test
  void limitThatIsAlreadyOverStillTrainsOneFrame() {
    assertThat(train(studio.pretrained(), TrainOptions.within(1e-6)).plan().frames()).isOne();
  }

  @Test
  void changedDatasetIsNotResumed() {
    assertThatThrownBy(() -> studio.train("a", studio.pretrained(), new Journal(1)))
        .isInstanceOf(CancellationException.class);
    assertThat(Thread.interrupted()).isTrue();
    new GenerateJob(workspace, Progress.SILENT).run(studio.dataset().name(), 1);

    assertThatThrownBy(() -> studio.train("a", studio.pretrained(), Progress.SILENT))
        .hasMessageContaining("with another dataset");
  }

  @Test
  void checkpointWhoseRecordIsGoneIsNeverTakenUp() throws IOException {
    assertThatThrownBy(() -> studio.train(null, studio.pretrained(), new Journal(1)))
        .isInstanceOf(CancellationException.class);
    assertThat(Thread.interrupted()).isTrue();
    Files.delete(workspace.runs().resolve("run-1/run.json"));

    assertThatThrownBy(() -> train(studio.pretrained(), TinyStudio.options("run-1", "default", 1)))
        .hasMessageContaining("no run.json");
    assertThat(train(studio.pretrained(), TrainOptions.within(1e-6)).name()).isEqualTo("run-2");
  }

  @Test
  void badInputOfTheLastStageStopsTheRunBeforeItsFirstStep() throws IOException {
    var journal = new Journal();
    String stages =
        "stages: [{name: a, data: [{dataset: own, questions: 1}]}, {name: b, data: [%s]}]";
    assertThatThrownBy(
            () ->
                train(
                    stages.formatted("{dataset: own, captions: base, tasks: [caption]}"), journal))
        .hasMessageContainingAll("no base captions", "--writer");

    String last =
        workspace.datasets().frames(studio.dataset(), Side.TRAIN).getLast().pixelHashes().getLast();
    Files.writeString(workspace.frames().pictureFile(last), "no picture");
    assertThatThrownBy(() -> train(stages.formatted("{dataset: own}"), journal))
        .isInstanceOf(RoadsightException.class)
        .hasMessageContaining(last);
    assertThat(journal.done.count("Training")).isZero();
  }

  @Test
  void questionThatIsTooLongIsLeftOutWholeAndReported() throws IOException {
    int all = studio.dataset().summary().of(Side.TRAIN).questions();
    var journal = new Journal();

    TrainingRun run = train("training: {epochs: 1, max_length: 80, validation_frames: 0}", journal);

    List<TooLong> leftOut = run.plan().stages().getFirst().leftOut();
    assertThat(leftOut).isNotEmpty().allMatch(it -> it.tokens() > 80);
    assertThat(run.plan().questions()).isPositive().isEqualTo(all - leftOut.size());
    assertThat(journal.notes).anyMatch(it -> it.contains("over 80 tokens: " + leftOut.size()));
    assertThatThrownBy(() -> train("training: {max_length: 5}", journal))
        .hasMessageContaining("nothing to learn");
  }

  @Test
  void replayTakesExactlyItsQuestions() throws IOException {
    String recipe = "stages: [{name: a, data: [{dataset: own, questions: 41}]}]";

    assertThat(train(recipe, Progress.SILENT).plan().questions()).isEqualTo(41);
  }

  private TrainingRun train(String recipe, Progress progress) throws IOException {
    Path file = Files.writeString(workspace.folder().resolve("mine.yaml"), recipe);
    return new TrainJob(workspace, progress)
        .run(
            studio.dataset().name(),
            studio.pretrained(),
            TinyStudio.options(null, file.toString(), 0));
  }

  private TrainingRun train(Model model, TrainOptions options) {
    return new TrainJob(workspace, Progress.SILENT).run(studio.dataset().name(), model, options);
  }
}
