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
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.samples.DatasetFrame;
import org.roadsight.data.scene.Side;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.jobs.models.Model;
import org.roadsight.jobs.models.TrainingRun;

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

  @ParameterizedTest
  @CsvSource({
    "epochs: 2, epoch: 2, epochs",
    "rank: 8, rank: 0, rank must be",
    "epochs: 2, epochs: two, epochs"
  })
  void faultInARecipeIsNamedWithItsFile(String good, String bad, String said) throws IOException {
    Path file = workspace.folder().resolve("mine.yaml");
    Files.writeString(file, workspace.resource("recipes/default.yaml").text().replace(good, bad));

    assertThatThrownBy(
            () -> train(studio.pretrained(), TinyStudio.options(null, file.toString(), 0)))
        .isInstanceOf(RoadsightException.class)
        .hasMessageContainingAll("mine.yaml", said);
  }

  private TrainingRun train(Model model, TrainOptions options) {
    return new TrainJob(workspace, Progress.SILENT).run(studio.dataset().name(), model, options);
  }
}
