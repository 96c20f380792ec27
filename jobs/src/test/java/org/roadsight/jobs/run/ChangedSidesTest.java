package org.roadsight.jobs.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.samples.DatasetFrame;
import org.roadsight.data.scene.Coverage;
import org.roadsight.data.scene.Side;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.engine.tensor.Device;
import org.roadsight.engine.tensor.Precision;
import org.roadsight.jobs.eval.EvalJob;
import org.roadsight.jobs.eval.EvalOptions;
import org.roadsight.jobs.generate.GenerateJob;
import org.roadsight.jobs.importing.ImportJob;
import org.roadsight.jobs.importing.ImportOptions;
import org.roadsight.jobs.importing.Redaction;
import org.roadsight.jobs.label.LabelJob;
import org.roadsight.jobs.label.LabelOptions;
import org.roadsight.jobs.models.Model;
import org.roadsight.jobs.train.Journal;
import org.roadsight.jobs.train.TinyStudio;

/** What has learnt a frame is of no use once an import has moved that frame to the test side. */
class ChangedSidesTest {
  @TempDir Path folder;

  @Test
  void neitherModelNorDetectorIsScoredOnWhatItLearnt() {
    TinyStudio before = TinyStudio.in(folder);
    Model grounded = before.grounded();
    before.train("plain", before.pretrained(), Progress.SILENT);
    TinyStudio after = regroup(before);

    for (Model model : List.of(after.models().resolve("plain"), grounded)) {
      assertThatThrownBy(
              () ->
                  new EvalJob(after.workspace(), Progress.SILENT)
                      .run(after.dataset(), EvalOptions.ALL, List.of(model), after.models()))
          .hasMessageContainingAll(model.name(), "was trained on 4 of the test frames");
    }
  }

  @Test
  void detectorGroundsNoRunUntilItHasStartedAgain() {
    TinyStudio before = TinyStudio.in(folder);
    Model grounded = before.grounded();
    TinyStudio after = regroup(before);
    Workspace workspace = after.workspace();
    assertThatThrownBy(() -> after.train("a", grounded, Progress.SILENT))
        .hasMessageContainingAll("round 1 learnt frames", "roadsight label");

    var journal = new Journal();
    new LabelJob(workspace, journal)
        .run(new LabelOptions(10, null, TinyStudio.BACKBONE, 2, 0, Precision.FP32, Device.CPU, 1));
    after.train("a", after.models().grounded(after.pretrained()), Progress.SILENT);

    assertThat(journal.notes).anyMatch(it -> it.contains("round 2 starts again from the backbone"));
    assertThat(after.models().resolve("a").grounding().orElseThrow().learnt())
        .hasSameElementsAs(
            workspace.datasets().frames(after.dataset(), Side.TRAIN).stream()
                .map(DatasetFrame::pixels)
                .toList());
  }

  /** Takes the frame's number for its camera, so each new camera has a frame of every old one. */
  private TinyStudio regroup(TinyStudio studio) {
    var options =
        new ImportOptions(
            Map.of(),
            List.of(),
            Coverage.COMPLETE,
            Pattern.compile("_\\d"),
            null,
            Redaction.NONE,
            false);
    new ImportJob(folder, Progress.SILENT).run(List.of(folder.resolve("footage")), options);
    Workspace workspace = studio.workspace();
    return new TinyStudio(
        workspace, new GenerateJob(workspace, Progress.SILENT).run("a", 0), studio.models());
  }
}
