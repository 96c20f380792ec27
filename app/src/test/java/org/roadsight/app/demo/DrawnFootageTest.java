package org.roadsight.app.demo;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.hash.HashCode;
import com.google.common.hash.Hashing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.samples.Dataset;
import org.roadsight.data.samples.Sample;
import org.roadsight.data.samples.Statistics;
import org.roadsight.data.samples.Task;
import org.roadsight.data.scene.Presence;
import org.roadsight.data.scene.RoadType;
import org.roadsight.data.scene.Scene;
import org.roadsight.data.scene.SceneClass;
import org.roadsight.data.scene.Side;
import org.roadsight.data.scene.TimePeriod;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.jobs.generate.GenerateJob;
import org.roadsight.jobs.importing.ImportJob;

class DrawnFootageTest {
  @TempDir static Path folder;
  private static List<SceneClass> categories;
  private static List<Scene> scenes;

  @BeforeAll
  static void drawAndImport() {
    DrawnFootage.write(folder.resolve("drawn"), 0, Progress.SILENT);
    new ImportJob(folder.resolve("workspace"), Progress.SILENT)
        .run(List.of(folder.resolve("drawn")), DrawnFootage.importOptions());
    Workspace workspace = Workspace.open(folder.resolve("workspace"));
    categories = workspace.taxonomy().categories();
    scenes = workspace.frames().scenes();
  }

  @Test
  void importFindsTwentyFiveCamerasOfSixFrames() {
    Map<String, Long> frames =
        scenes.stream().collect(groupingBy(s -> s.frame().cluster(), counting()));

    assertThat(frames).hasSize(25).containsKeys("highway01", "street02");
    assertThat(frames.values()).containsOnly(6L);
  }

  @Test
  void everyFrameSaysOfEveryClassWhetherItIsThere() {
    assertThat(categories).hasSize(8);
    for (SceneClass category : categories) {
      assertThat(scenes)
          .as(category.name())
          .noneMatch(s -> s.presence(category) == Presence.UNKNOWN);
      if (category.located()) {
        assertThat(scenes).as(category.name()).allMatch(scene -> scene.isComplete(category));
      }
    }
  }

  @Test
  void everyCameraSeesEveryEventInAThirdOfItsFrames() {
    for (SceneClass category : categories) {
      Map<String, Long> seen =
          scenes.stream()
              .filter(scene -> scene.presence(category) == Presence.YES)
              .collect(groupingBy(scene -> scene.frame().cluster(), counting()));

      assertThat(seen).as(category.name()).hasSize(25);
      // Jams and accidents bring vehicles of their own.
      if (!category.name().equals("vehicle")) {
        assertThat(seen.values()).as(category.name()).containsOnly(2L);
      }
    }
  }

  @Test
  void everyFrameHasItsTimePeriodAndRoadType() {
    for (Scene scene : scenes) {
      int hour = scene.frame().time().getHour();
      boolean highway = scene.frame().cluster().startsWith("highway");

      assertThat(scene.timePeriod())
          .contains(hour > 6 && hour < 18 ? TimePeriod.DAY : TimePeriod.NIGHT);
      assertThat(scene.roadType()).contains(highway ? RoadType.HIGHWAY : RoadType.OTHER);
    }
    assertThat(scenes)
        .filteredOn(s -> s.timePeriod().orElseThrow() == TimePeriod.NIGHT)
        .hasSize(50);
  }

  @Test
  void allEightTasksCanBeTrainedAndTestedWithDirections() {
    Workspace workspace = Workspace.open(folder.resolve("workspace"));
    Dataset dataset = new GenerateJob(workspace, Progress.SILENT).run("default", 0);

    for (Side side : List.of(Side.TRAIN, Side.TEST)) {
      List<Sample> samples =
          workspace
              .datasets()
              .samples(dataset, workspace.datasets().frames(dataset, side))
              .flatMap(List::stream)
              .toList();
      assertThat(samples)
          .extracting(Sample::task)
          .containsAll(Task.MITS)
          .contains(Task.GROUNDING, Task.CAMERA_ID, Task.RISK);
    }
    Statistics statistics = dataset.summary().statistics();
    assertThat(statistics.groundedInstances()).containsOnlyKeys("motorcycle", "pedestrian");
    assertThat(statistics.riskyDirections()).containsOnlyKeys("City", "Airport");
    assertThat(statistics.riskFactors()).hasSize(7);
  }

  @Test
  void theSeedDecidesEveryByte() throws IOException {
    DrawnFootage.write(folder.resolve("same"), 0, 2, Progress.SILENT);
    DrawnFootage.write(folder.resolve("other"), 1, 1, Progress.SILENT);
    Map<Path, HashCode> drawn = hashes(folder.resolve("drawn"));

    Map<Path, HashCode> same = hashes(folder.resolve("same"));
    same.remove(Path.of("cameras.csv")); // lists fewer cameras
    assertThat(same.entrySet()).hasSize(2 + 2 * 6 * 2).isSubsetOf(drawn.entrySet());
    assertThat(hashes(folder.resolve("other/highway01/images")).values())
        .doesNotContainAnyElementsOf(drawn.values());
  }

  private static Map<Path, HashCode> hashes(Path root) throws IOException {
    Map<Path, HashCode> hashes = new HashMap<>();
    try (var files = Files.walk(root)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        hashes.put(root.relativize(file), Hashing.sha256().hashBytes(Files.readAllBytes(file)));
      }
    }
    return hashes;
  }
}
