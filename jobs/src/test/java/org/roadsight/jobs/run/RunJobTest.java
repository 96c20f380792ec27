package org.roadsight.jobs.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.scene.Coverage;
import org.roadsight.data.scoring.ModelResult;
import org.roadsight.data.scoring.Role;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.jobs.eval.EvalJob;
import org.roadsight.jobs.generate.RoadPictures;
import org.roadsight.jobs.importing.ImportOptions;
import org.roadsight.jobs.importing.Redaction;
import org.roadsight.jobs.models.Runs;
import org.roadsight.jobs.train.Journal;
import org.roadsight.jobs.train.TinyStudio;
import org.roadsight.jobs.train.TrainOptions;

class RunJobTest {
  @TempDir Path footage;
  @TempDir Path workspace;

  @Test
  void secondRunTrainsAndAsksNothing() {
    RoadPictures.write(footage, 7, true);
    var told = new Journal();
    EvalJob.Result first = run(true, null, TinyStudio.MODEL, told);
    assertThat(told.notes)
        .anyMatch(it -> it.matches(".* mean AP50 of \\d.\\d\\d on 6 test frames."));
    var journal = new Journal();

    assertThat(run(true, null, TinyStudio.MODEL, journal)).isEqualTo(first);
    assertThat(journal.done.elementSet()).noneMatch(work -> work.matches("(Training|Asking).*"));
    assertThat(first.assessment().first().models().getLast().name()).isEqualTo("detector");
  }

  @Test
  void plainRunOnLabelledFootageTrainsNoDetector() {
    RoadPictures.write(footage, 7, true);

    assertThat(run(false, null, TinyStudio.MODEL, Progress.SILENT).assessment().first().models())
        .extracting(ModelResult::role)
        .containsExactly(Role.BLIND, Role.UNTUNED, Role.TUNED);
    assertThat(Workspace.open(workspace).detectors()).doesNotExist();
  }

  @Test
  void footageWithoutLabelsGivesAgreementAndNoScores() {
    RoadPictures.write(footage, 7, false);

    EvalJob.Result result =
        run(true, "../fixtures/tiny-onnx/v8.onnx", TinyStudio.MODEL, Progress.SILENT);

    assertThat(result.assessment().scores()).isEmpty();
    assertThat(result.assessment().agreement().orElseThrow().models())
        .extracting(ModelResult::role)
        .containsExactly(Role.BLIND, Role.UNTUNED, Role.TUNED);
    assertThat(result.report()).content(UTF_8).contains("nobody has reviewed them");
  }

  @Test
  void wrongModelIsRefusedBeforeTheDetectorTrains() {
    RoadPictures.write(footage, 7, true);

    assertThatThrownBy(() -> run(true, null, "no such model", Progress.SILENT))
        .hasMessageContaining("no such model");
    assertThat(Workspace.open(workspace).detectors()).doesNotExist();
  }

  @Test
  void oneCameraIsRefusedBeforeTheDetectorTrains() {
    RoadPictures.write(footage, 1, true);
    var importing =
        new ImportOptions(
            Map.of(),
            List.of(),
            Coverage.COMPLETE,
            Pattern.compile("cam\\d"),
            null,
            Redaction.NONE,
            false);

    assertThatThrownBy(() -> run(importing, true, null, TinyStudio.MODEL, 0.05, Progress.SILENT))
        .hasMessageStartingWith("No camera is left to test on");
    assertThat(Workspace.open(workspace).detectors()).doesNotExist();
    assertThat(Workspace.open(workspace).cameras().sides()).isEmpty();
  }

  @Test
  void stoppedRunGoesOnThoughThereIsMoreToLabel() {
    RoadPictures.write(footage, 7, true);
    RoadPictures.write(footage, 9, false);
    var importing = ImportOptions.of(Redaction.NONE);
    var stopped = new Journal(1);
    assertThatThrownBy(() -> run(importing, true, null, TinyStudio.MODEL, 1e-6, stopped))
        .isInstanceOf(CancellationException.class);
    assertThat(Thread.interrupted()).isTrue();
    assertThat(stopped.notes).anyMatch(it -> it.contains("proposals: 1. Left without: 5."));

    var resumed = new Journal();
    run(importing, true, null, TinyStudio.MODEL, 1e-6, resumed);

    assertThat(resumed.notes).contains("Going on with run-1 from step 1 of the stage \"tuning\".");
    assertThat(new Runs(Workspace.open(workspace).runs()).all()).hasSize(1);
  }

  @ParameterizedTest
  @CsvSource({"30, 0, 15", "30, 10, 10", "30, 45, 3", ", 45, 15"})
  void detectorGetsHalfOfWhatImportingLeaves(Double all, int spent, double minutes) {
    assertThat(Labelling.minutes(all, Duration.ofMinutes(spent))).isEqualTo(minutes);
  }

  private EvalJob.Result run(boolean grounded, String proposer, String model, Progress progress) {
    // Training a detector fills its time, while a proposer needs enough to reach every frame.
    double minutes = proposer == null ? 0.05 : 5;
    return run(ImportOptions.of(Redaction.NONE), grounded, proposer, model, minutes, progress);
  }

  private EvalJob.Result run(
      ImportOptions importing,
      boolean grounded,
      String proposer,
      String model,
      double minutes,
      Progress progress) {
    var options =
        new RunJob.Options(
            importing,
            new RunJob.Detecting(grounded, TinyStudio.BACKBONE, proposer),
            "a",
            model,
            TinyStudio.RUNNING,
            TrainOptions.within(minutes));
    return new RunJob(workspace, progress).run(List.of(footage), options);
  }
}
