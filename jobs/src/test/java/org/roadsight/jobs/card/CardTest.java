package org.roadsight.jobs.card;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.roadsight.core.picture.Box;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.samples.FrameTable;
import org.roadsight.data.samples.Statistics;
import org.roadsight.data.samples.Summary;
import org.roadsight.data.samples.Task;
import org.roadsight.data.scene.Camera;
import org.roadsight.data.scene.Provenance;
import org.roadsight.data.scene.Zone;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.jobs.generate.Footage;
import org.roadsight.jobs.generate.GenerateJob;
import org.roadsight.jobs.status.Status;

class CardTest {
  @TempDir private Path folder;
  private Workspace workspace;

  @BeforeEach
  void generate() {
    workspace = Workspace.openOrCreate(folder);
    Footage.add(workspace, 10, Provenance.IMPORTED, null);
    new GenerateJob(workspace, Progress.SILENT).run("a", 0);
  }

  @Test
  void statisticsAreFrozenWithTheDataset() {
    Summary summary = Status.of(folder).dataset(null).orElseThrow().summary();

    // Three frames of each camera have cars, and two of the ten cameras are for testing.
    assertThat(summary.frameTable().tooRareToTest())
        .contains(new FrameTable.Row("car", true, 30, 2, List.of(30, 30, 30)));
    assertThat(summary.statistics().lengths())
        .filteredOn(it -> it.task() == Task.COUNTING)
        .extracting(Statistics.Length::answerWords)
        .containsExactly(1.0);
  }

  @Test
  void statusCountsAgainAfterFramesOrZonesChange() {
    assertThat(Status.of(folder).datasets().getFirst().stale()).isFalse();
    Zone zone = Zone.of(Zone.Kind.DIRECTION, "City", new Box(0, 0, 1, 1));
    workspace.cameras().put(List.of(Camera.of("c0").withZones(List.of(zone))));
    assertThat(Status.of(folder).datasets().getFirst().stale()).isTrue();

    Footage.add(workspace, 1, Provenance.IMPORTED, null);
    assertThat(Status.of(folder).inventory().frames()).isEqualTo(44);
  }

  @Test
  void namesStayText() {
    Status status = Status.of(folder);
    Summary summary = status.datasets().getFirst().summary();
    var dataset = new Status.DatasetState("a", "<script>", false, null, summary);

    assertThat(new Card(status.writing(), dataset).writeInto(folder))
        .content()
        .contains("&lt;script&gt;", "<dt>car</dt>", "Too rare to test")
        .doesNotContain("<script");
  }
}
