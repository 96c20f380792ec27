package org.roadsight.jobs.importing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.scene.Camera;
import org.roadsight.data.scene.Frame;
import org.roadsight.data.scene.RoadType;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.jobs.importing.CameraMatch.Evidence;

class CameraMatchingTest extends Importing {
  private Path later;

  @BeforeEach
  void importEarlierSource() {
    new Site(1).save(footage.resolve("earlier/1001/a.jpg"), 1);
    new Site(2).save(footage.resolve("earlier/1002/a.jpg"), 1);
    run(footage.resolve("earlier"));
    later = footage.resolve("later");
    new Site(3).save(later.resolve("CAM-1001/a.jpg"), 2);
    new Site(2).save(later.resolve("bridge/a.jpg"), 2);
    new Site(4).save(later.resolve("tunnel/a.jpg"), 2);
  }

  @Test
  void previewShowsMatchesAndUnknownClassesAndStoresNothing() throws IOException {
    Files.writeString(later.resolve("classes.txt"), "lorry\nkite");
    Files.writeString(later.resolve("tunnel/a.txt"), "0 .5 .5 .1 .1\n1 .2 .2 .1 .1");

    Preview preview = new PreviewJob(workspace, Progress.SILENT).run(List.of(later), PLAIN);

    assertThat(preview.matches())
        .containsExactly(
            new CameraMatch("CAM-1001", "1001", Evidence.NAME, 1),
            new CameraMatch("bridge", "1002", Evidence.VIEW, 1),
            new CameraMatch("tunnel", "tunnel", Evidence.NEW, 1));
    assertThat(preview.classes())
        .containsExactly(
            new Preview.ClassUse("kite", null, 1, 0), new Preview.ClassUse("lorry", "truck", 1, 0));
    assertThat(preview.problems()).singleElement().asString().contains("kite");
    assertThat(frames()).hasSize(2);
    assertThat(Workspace.open(workspace).cameras().aliases()).isEmpty();
  }

  @Test
  void matchesLastAndTheUserCanOverruleThem() {
    run(later);
    assertThat(cameras()).containsExactly("1001", "1002", "1001", "1002", "tunnel");
    assertThat(run(later)).isEqualTo(new Changes(0, 0, 3));

    var same = Map.of("bridge", "bridge", "tunnel", "1001");
    run(new FootageOptions(FootageOptions.DEFAULT.every(), Keep.NOTHING, List.of(), same), later);
    run(later);
    assertThat(cameras()).containsExactly("1001", "1002", "1001", "bridge", "1001");
  }

  @Test
  void pictureWithNoCameraInItsPathJoinsTheCameraThatItShows() {
    Path loose = new Site(2).save(footage.resolve("loose/sunny.jpg"), 5);
    run(loose);
    run(loose);
    assertThat(cameras()).containsExactly("1001", "1002", "1002");
  }

  @Test
  void roadTypeReachesFramesWhicheverComesFirst() throws IOException {
    run(
        Files.writeString(
            footage.resolve("list.csv"), "id,road_type\ncamera 1001,highway\nTunnel,other"));
    run(later);
    assertThat(scenes())
        .extracting(it -> it.roadType().orElse(null))
        .containsExactly(RoadType.HIGHWAY, null, RoadType.HIGHWAY, null, RoadType.OTHER);
    assertThat(Workspace.open(workspace).cameras().all()).containsOnlyKeys("1001", "Tunnel");
  }

  @Test
  void cameraThatOnlyACameraFileKnowsIsStillMatchedByViewAndBringsItsFacts() throws IOException {
    Files.writeString(later.resolve("cameras.csv"), "id,directions\nBridge,north|south");
    run(later);
    run(later);
    assertThat(cameras()).containsExactly("1001", "1002", "1001", "1002", "tunnel");
    assertThat(Workspace.open(workspace).cameras().all().values())
        .containsExactly(Camera.of("1002").withDirections(List.of("north", "south")));
  }

  private List<String> cameras() {
    return frames().stream().map(Frame::camera).toList();
  }
}
