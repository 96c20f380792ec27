package org.roadsight.jobs.monitor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.checks.Calibration;
import org.roadsight.data.checks.Watch;
import org.roadsight.data.scene.Coverage;
import org.roadsight.data.scene.Side;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.jobs.importing.ImportJob;
import org.roadsight.jobs.importing.ImportOptions;
import org.roadsight.jobs.importing.PathTag;
import org.roadsight.jobs.importing.Redaction;
import org.roadsight.jobs.looking.Calibrator;
import org.roadsight.jobs.models.Model;
import org.roadsight.jobs.models.Models;
import org.roadsight.jobs.train.TinyStudio;
import org.roadsight.vision.decoding.PictureFiles;

class ThresholdsTest {
  @TempDir Path folder;

  @Test
  void onlyValidationCamerasOfTheSameKindSetThresholdsAndOnlyOnce() throws IOException {
    bringIn(Side.TEST);
    bringIn(Side.TRAIN);
    var bench = new Bench(folder, 1);
    assertThat(calibrate(bench, true, Progress.SILENT).watched()).isEmpty();
    assertThat(bench.requests).isEmpty();

    bringIn(Side.VALIDATION);
    assertThat(calibrate(bench, false, Progress.SILENT).watches())
        .allMatch(it -> !it.watched() && it.reason().contains("drawn footage only"));

    assertThatThrownBy(() -> calibrate(bench, true, new Stopping()))
        .isInstanceOf(CancellationException.class);
    Calibration calibration = calibrate(bench, true, Progress.SILENT);
    assertThat(calibration.watched()).extracting(Watch::hazard).containsExactly(Bench.ACCIDENT);
    assertThat(calibration.watches()).hasSize(7);
    assertThat(calibrate(bench, true, new Stopping())).isEqualTo(calibration);
    assertThat(bench.requests).as("each frame was asked about once").hasSize(12);
  }

  private Calibration calibrate(Bench bench, boolean drawn, Progress progress) {
    Model model = new Models(folder, TinyStudio.RUNNING, Progress.SILENT).resolve(TinyStudio.MODEL);
    return new Calibrator(Workspace.open(folder), model, bench.eyes(), drawn, progress).run();
  }

  private void bringIn(Side side) throws IOException {
    int camera = List.of(Side.values()).indexOf(side);
    Path footage = Files.createDirectories(folder.resolve("of-" + side));
    for (int frame = 0; frame < 12; frame++) {
      double score = frame % 2 == 0 ? 0.9 : 0.1;
      Files.write(
          footage.resolve(
              "cam%d_%d_%s.png".formatted(camera, frame, score > 0.5 ? "crash" : "calm")),
          PictureFiles.png(Bench.picture(Bench.paint(camera, score, score, frame / 2))));
    }
    List<PathTag> tags =
        List.of(PathTag.parse("crash=accident"), PathTag.parse("calm=no-accident"));
    var options =
        new ImportOptions(
            Map.of(),
            tags,
            Coverage.COMPLETE,
            Pattern.compile("cam\\d"),
            side,
            Redaction.NONE,
            true);
    new ImportJob(folder, Progress.SILENT).run(List.of(footage), options);
  }

  /** Stops a job at its first step. */
  private static final class Stopping implements Progress {
    @Override
    public void note(String sentence) {}

    @Override
    public Meter start(String work, long total) {
      return _ -> {
        throw new CancellationException();
      };
    }
  }
}
