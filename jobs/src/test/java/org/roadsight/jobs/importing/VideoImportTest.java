package org.roadsight.jobs.importing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.roadsight.core.picture.Box;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.scene.Correction;
import org.roadsight.data.scene.Frame;
import org.roadsight.data.scene.Label;
import org.roadsight.data.scene.Provenance;
import org.roadsight.data.workspace.Workspace;

class VideoImportTest extends Importing {
  private static final Site SITE = new Site(1);

  @Test
  void quietStretchGivesOneFrameAndFramesGetTheirOwnTimes() throws IOException {
    String name = "gate_20240305_120000.mp4";
    SITE.film(footage.resolve(name), 30, second -> second < 24 ? 0 : second);
    run(footage);

    assertThat(files())
        .containsExactly(name + "#000000", name + "#000120", name + "#000130", name + "#000140");
    assertThat(frames().getLast().time()).isEqualTo(LocalDateTime.of(2024, 3, 5, 12, 0, 28));
    assertThat(frames()).extracting(Frame::camera).containsOnly("gate");
    assertThat(run(footage)).isEqualTo(new Changes(0, 0, 4));
    assertThat(run(keeping("unchanged"), footage)).isEqualTo(new Changes(11, 0, 4));
  }

  @Test
  void anotherIntervalReplacesTheFramesButNotAReviewedOne() throws IOException {
    SITE.film(footage.resolve("a.mp4"), 9, second -> second);
    run(footage);
    var box = new Label.Boxed("car", new Box(0, 0, 1, 1), Provenance.REVIEWER);
    Workspace.open(workspace)
        .frames()
        .correct(Map.of(frames().get(1).id(), new Correction(List.of(box), Map.of())));

    run(FootageOptions.DEFAULT.withEvery(Duration.ofSeconds(5)), footage);

    assertThat(files()).containsExactly("a.mp4#000000", "a.mp4#000010", "a.mp4#000025");
    assertThat(storedPictures()).isEqualTo(3);
  }

  @Test
  void stoppedInTheMiddleOfAVideoItEndsAsAnUnbrokenImportDoes(@TempDir Path unbroken)
      throws IOException {
    SITE.film(footage.resolve("a.mp4"), 40, second -> second / 3);
    new ImportJob(unbroken, Progress.SILENT).run(List.of(footage), PLAIN);

    var stopping = new ImportJob(workspace, new Stopper("Reading videos", 50));
    assertThatThrownBy(() -> stopping.run(List.of(footage), PLAIN))
        .isInstanceOf(CancellationException.class);
    int kept = frames().size();

    assertThat(kept).isBetween(5, 9);
    assertThat(run(footage)).isEqualTo(new Changes(13 - kept, 0, kept));
    assertThat(scenes()).isEqualTo(Workspace.open(unbroken).frames().scenes());
  }

  @Test
  void recordingsOfOneViewAreOneCamera() throws IOException {
    SITE.film(footage.resolve("clip1.mp4"), 1, _ -> 1);
    SITE.film(footage.resolve("clip2.mp4"), 1, _ -> 2);
    new Site(2).film(footage.resolve("clip3.mp4"), 1, _ -> 3);
    run(footage);
    assertThat(frames()).extracting(Frame::camera).containsExactly("clip1", "clip1", "clip3");
  }

  @Test
  void videoThatHasSinceBeenDamagedKeepsItsFrames() throws IOException {
    Path video = SITE.film(footage.resolve("a.mp4"), 3, second -> second);
    SITE.save(footage.resolve("b.jpg"), 9);
    run(footage);
    Files.writeString(video, "<html>Not found</html>");

    run(footage);

    assertThat(files()).hasSize(3);
    assertThat(setAside()).containsExactly("a.mp4 it is not a video, or is damaged or cut short");
  }

  @Test
  void boxesDrawnOnAVideoOfAnotherShapeAreNotUsed() throws IOException {
    SITE.film(footage.resolve("a.mp4"), 1, _ -> 1);
    String xml =
"""
<annotations><meta><task><size>1</size>%s</task></meta>
<track label="car"><box frame="0" xtl="0" ytl="0" xbr="80" ybr="60"/></track></annotations>
""";
    Path labels = footage.resolve("a.xml");
    Files.writeString(labels, xml.formatted("<width>160</width><height>90</height>"));
    assertThatThrownBy(() -> run(footage)).hasMessageContainingAll("160x90", "160x120");

    Files.writeString(labels, xml.formatted(""));
    run(footage);
    assertThat(scenes().getFirst().boxed())
        .extracting(Label.Boxed::box)
        .containsExactly(new Box(0, 0, 0.5, 0.5));
  }
}
