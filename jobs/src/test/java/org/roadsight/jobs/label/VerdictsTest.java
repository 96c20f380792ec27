package org.roadsight.jobs.label;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.samples.Dataset;
import org.roadsight.data.samples.Reference;
import org.roadsight.data.samples.Sample;
import org.roadsight.data.scene.Side;
import org.roadsight.data.workspace.DatasetStore;
import org.roadsight.jobs.generate.GenerateJob;
import org.roadsight.jobs.incidents.Scripted;

/** What the next training round makes of operators' verdicts on incidents. */
class VerdictsTest {
  @TempDir Path folder;

  @Test
  void verdictsTeachBothModelsUnlessTheirCameraIsForTesting() throws IOException {
    try (var it = new Scripted(folder, "")) {
      it.workspace.cameras().place(Map.of("a", Side.TRAIN, "b", Side.TRAIN, "held-out", Side.TEST));
      it.workspace.cameras().putAliases(Map.of("its-other-name", "held-out"));
      List.of("a", "b", "its-other-name").forEach(camera -> it.open(camera, "accident"));
      String crash = it.judge("a", true, null);
      String falseAlarm = it.judge("b", false, null);
      String heldOut = it.judge("its-other-name", true, null);

      Material material = Material.of(it.workspace);
      assertThat(material.syllabus().scenes())
          .map(one -> one.frame().id())
          .containsExactlyInAnyOrder(crash, falseAlarm);
      assertThat(material.test()).map(one -> one.frame().id()).containsExactly(heldOut);

      Dataset dataset = new GenerateJob(it.workspace, Progress.SILENT).run(Dataset.DEFAULT_NAME, 0);
      DatasetStore store = it.workspace.datasets();
      List<Sample> lessons =
          store.samples(dataset, store.teachable(dataset)).flatMap(List::stream).toList();
      assertThat(lessons).flatMap(Sample::frames).containsOnly(crash, falseAlarm);
      assertThat(lessons)
          .filteredOn(one -> one.reference() instanceof Reference.YesNo)
          .isNotEmpty()
          .allSatisfy(
              one ->
                  assertThat(one.reference())
                      .isEqualTo(new Reference.YesNo(one.frames().contains(crash))));
      assertThat(lessons).noneMatch(one -> one.reference() instanceof Reference.Boxes);
    }
  }
}
