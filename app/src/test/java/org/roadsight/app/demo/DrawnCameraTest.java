package org.roadsight.app.demo;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.InstantSource;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.roadsight.app.demo.scenes.Director;
import org.roadsight.app.demo.scenes.Scene;
import org.roadsight.app.demo.scenes.Story;
import org.roadsight.app.demo.scenes.Weather;
import org.roadsight.data.cameras.CameraFile;
import org.roadsight.data.scene.Camera;
import org.roadsight.data.scene.Health;
import org.roadsight.data.text.TextFile;
import org.roadsight.jobs.feeds.Connections;
import org.roadsight.jobs.feeds.Feeds;
import org.roadsight.jobs.redaction.Gate;
import org.roadsight.vision.quality.Fault;
import org.roadsight.vision.quality.Luma;

class DrawnCameraTest {
  private static final int CHAPTER = 24;
  private static final Set<String> HAZARDS =
      Set.of("collision", "overturned vehicle", "smoke", "debris", "fallen cargo", "traffic cone");

  private final List<DrawnCamera> cameras = DrawnCamera.network(6, 0, CHAPTER);

  @Test
  void eachChapterHasOneIncidentThatStandsStillWhileTrafficPasses() {
    for (DrawnCamera camera : cameras) {
      List<Scene> scenes =
          LongStream.range(CHAPTER, 2 * CHAPTER).mapToObj(camera.story()::scene).toList();
      assertThat(String.join("", scenes.stream().map(it -> isIncident(it) ? "x" : ".").toList()))
          .matches("\\.{3,}x{5,10}\\.{8,}");
      assertThat(
              scenes.stream().filter(DrawnCameraTest::isIncident).map(it -> hazards(it)).distinct())
          .hasSize(1);
      assertThat(scenes.stream().map(Scene::labels).distinct()).hasSizeGreaterThan(CHAPTER / 2);
    }
  }

  @Test
  void seedDecidesTheSitesAndTheDemoTrainsOnNoneOfThem() {
    Story story = cameras.getFirst().story();
    assertThat(DrawnCamera.network(1, 0, CHAPTER).getFirst().story().scene(7).labels())
        .isEqualTo(story.scene(7).labels());
    assertThat(DrawnCamera.network(1, 1, CHAPTER).getFirst().story().site().seed())
        .isNotEqualTo(story.site().seed());
    assertThat(
            IntStream.rangeClosed(1, DrawnFootage.cameras(1e6))
                .mapToLong(it -> Director.site(it, 0).seed()))
        .doesNotContain(story.site().seed());
  }

  @Test
  void twoCamerasGoBlindAtTimes() {
    long frame = 2 * CHAPTER - 4;
    DrawnCamera blurring = cameras.get(1);
    assertThat(
            blurring.picture(frame, blurring.story().scene(frame)).map(Luma::of).flatMap(Fault::in))
        .contains(Fault.BLURRED);
    assertThat(cameras.get(4).picture(frame, cameras.get(4).story().scene(frame))).isEmpty();
  }

  @Test
  void networksCameraFileGivesLiveCameras(@TempDir Path folder) throws InterruptedException {
    try (var network = new DrawnNetwork(folder, 0)) {
      var feeds =
          new Feeds(
              CameraFile.read(TextFile.read(network.cameraFile())).live(Camera::of),
              Gate.none(),
              InstantSource.system());
      try (var _ = Connections.open(feeds, folder)) {
        while (feeds.states().stream().anyMatch(it -> it.starting())) {
          Thread.sleep(20);
        }
      }
      assertThat(feeds.states()).hasSize(6).allMatch(it -> it.health() == Health.LIVE);
    }
  }

  private static boolean isIncident(Scene scene) {
    return scene.congested() || scene.weather() != Weather.CLEAR || !hazards(scene).isEmpty();
  }

  private static List<Scene.Label> hazards(Scene scene) {
    return scene.labels().stream().filter(it -> HAZARDS.contains(it.name())).toList();
  }
}
