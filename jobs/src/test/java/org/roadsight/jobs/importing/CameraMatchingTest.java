package org.roadsight.jobs.importing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.scene.Camera;
import org.roadsight.data.scene.Coverage;
import org.roadsight.data.scene.Frame;
import org.roadsight.data.scene.RoadType;
import org.roadsight.data.scene.Scene;
import org.roadsight.data.scene.Side;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.jobs.generate.Split;
import org.roadsight.jobs.importing.CameraMatch.Evidence;

class CameraMatchingTest extends Importing {
  private static final ImportOptions FOR_TEST =
      new ImportOptions(
          Map.of(), List.of(), Coverage.COMPLETE, null, Side.TEST, Redaction.NONE, false);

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
    run(with(List.of(), same), later);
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

  @Test
  void joiningReachesEverySourceAndKeepsTheSide() {
    run(later);
    Workspace.open(workspace).cameras().place(Map.of("1002", Side.TEST));

    run(with(List.of(), Map.of("1002", "harbour")));

    assertThat(cameras()).containsExactly("1001", "harbour", "1001", "harbour", "tunnel");
    assertThat(Workspace.open(workspace).cameras().sides()).containsEntry("harbour", Side.TEST);
    assertThat(run(later)).isEqualTo(new Changes(0, 0, 3));
  }

  @Test
  void otherSpellingFollowsACameraThatIsJoinedInTheSameImport() {
    run(with(List.of(), Map.of("1001", "harbour", "1002", "quay")), later);

    assertThat(cameras()).containsExactly("harbour", "quay", "harbour", "quay", "tunnel");
  }

  @Test
  void fileNamedAloneGetsTheCameraThatItWouldHaveInItsFolder() {
    Path feed = footage.resolve("feed");
    for (int i = 0; i < 2; i++) {
      new Site(5).save(feed.resolve("161622257" + i + "_north.jpg"), i);
      new Site(6).save(feed.resolve("161622257" + i + "_south.jpg"), i);
    }
    run(feed);

    run(new Site(5).save(feed.resolve("1616222579_north.jpg"), 9));

    assertThat(frames())
        .filteredOn(it -> it.file().endsWith("north.jpg"))
        .extracting(Frame::camera)
        .containsExactly("north", "north", "north");
  }

  @Test
  void namedCameraFileIsReadBesidePicturesAndOverrulesTheSourcesOwn() throws IOException {
    Path picture = new Site(7).save(later.resolve("gate_1.jpg"), 1);
    Path zones = Files.writeString(later.resolve("zones.csv"), "id,zones\ngate,mask: 0 0 .2 .2");
    run(picture, zones);
    assertThat(Workspace.open(workspace).cameras().all().get("gate").zones()).hasSize(1);

    Files.writeString(later.resolve("cameras.csv"), "id,zones\ngate,");
    run(with(List.of(zones), Map.of()), later);

    assertThat(Workspace.open(workspace).cameras().all().get("gate").zones()).hasSize(1);
  }

  @Test
  void zonesOfAMisnamedCameraAndTestsOnATrainingCameraAreReported() throws IOException {
    Files.writeString(later.resolve("cameras.csv"), "id,zones\ntunel,mask: 0 0 .2 .2");
    Workspace.open(workspace).cameras().place(Map.of("1001", Side.TRAIN));
    List<String> notes = new ArrayList<>();
    var listener =
        new Progress() {
          @Override
          public void note(String sentence) {
            notes.add(sentence);
          }

          @Override
          public Meter start(String work, long total) {
            return SILENT.start(work, total);
          }
        };

    new ImportJob(workspace, listener).run(List.of(later), FOR_TEST);

    assertThat(String.join("\n", notes))
        .contains("mask nothing: tunel", "not unseen: 1001")
        .doesNotContain("no labels were recognised");
  }

  @Test
  void cameraFollowsItsTestFramesEvenIfThoseHaveNoLabels() {
    List<Scene> earlier = scenes();
    new ImportJob(workspace, Progress.SILENT).run(List.of(later), FOR_TEST);

    Split split = Split.of(Workspace.open(workspace), earlier, List.of());

    assertThat(earlier).extracting(it -> split.sideOf(it.frame())).containsOnly(Side.TEST);
  }

  @Test
  void sourceStaysOnItsSideWhenItIsImportedAgainWithoutOne() {
    new ImportJob(workspace, Progress.SILENT).run(List.of(later), FOR_TEST);
    new Site(5).save(later.resolve("ramp/a.jpg"), 2);

    run(later);

    assertThat(frames())
        .filteredOn(it -> it.source().equals("later"))
        .extracting(Frame::publishedSide)
        .hasSize(4)
        .containsOnly(Side.TEST);
  }

  @Test
  void drawnSourceStaysDrawnWhenItIsImportedAgain() {
    new ImportJob(workspace, Progress.SILENT).run(List.of(later), PLAIN.asDrawn());

    run(later);

    assertThat(Workspace.open(workspace).sources().drawn()).containsExactly("later");
  }

  private static FootageOptions with(List<Path> cameraFiles, Map<String, String> same) {
    return new FootageOptions(FootageOptions.DEFAULT.every(), Keep.NOTHING, cameraFiles, same);
  }

  private List<String> cameras() {
    return frames().stream().map(Frame::camera).toList();
  }
}
