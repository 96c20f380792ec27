package org.roadsight.jobs.importing;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.LocalTime;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.scene.Scene;
import org.roadsight.data.scene.TimePeriod;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.jobs.status.Inventory;
import org.roadsight.jobs.status.Status;

/** The expected counts are those in the description of each set. */
@EnabledIfEnvironmentVariable(
    named = "ROADSIGHT_TEST_DATA",
    matches = ".+",
    disabledReason = "needs real footage in ROADSIGHT_TEST_DATA")
class RealFootageImportTest {
  private static final Map<String, String> MAP =
      Map.of("lorry_truck", "truck", "bike", "motorcycle", "biker", "rider", "cyclist", "rider");

  @TempDir Path workspace;

  @Test
  void expresswaySetKeepsEveryBoxAndItsTwilightGetsNoPeriod() {
    Inventory inventory = run("lta-2021-boxes");

    assertThat(inventory.frames()).isEqualTo(1042);
    assertThat(inventory.cameras()).isEqualTo(21);
    assertThat(inventory.boxes())
        .isEqualTo(Map.of("car", 2460, "truck", 1350, "van", 339, "motorcycle", 379, "bus", 96));
    List<Scene> withPeriod =
        Workspace.open(workspace).frames().scenes().stream()
            .filter(scene -> scene.timePeriod().isPresent())
            .toList();
    assertThat(withPeriod).hasSizeGreaterThan(1042 / 2);
    // In Singapore in March the sun rises at about 07:09 and sets at 19:15; dusk ends at 19:36.
    for (Scene scene : withPeriod) {
      LocalTime time = scene.frame().time().toLocalTime();
      if (scene.timePeriod().orElseThrow() == TimePeriod.DAY) {
        assertThat(time).isBetween(LocalTime.of(7, 9), LocalTime.of(19, 15));
      } else {
        assertThat(time).isAfter(LocalTime.of(19, 36));
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "urban-cctv-boxes, 50, 9, 590",
    "cctv-accidents, 55, 14, 0",
    "uk-faulty-frames, 17, 5, 0",
    "lta-2022-snapshots, 148, 37, 0"
  })
  void framesCamerasAndBoxesAddUp(String set, int frames, int cameras, int boxes) {
    Inventory inventory = run(set);
    assertThat(inventory.frames()).isEqualTo(frames);
    assertThat(inventory.cameras()).isEqualTo(cameras);
    assertThat(inventory.boxes().values().stream().mapToInt(it -> it).sum()).isEqualTo(boxes);
  }

  @Test
  void cardsAndTheSmearedFrameAreSetAsideAndNothingElse() {
    run("uk-faulty-frames");
    assertThat(Workspace.open(workspace).sources().setAside())
        .allMatch(it -> it.file().startsWith("failing_images/"))
        .extracting(it -> it.reason().replaceFirst(":.*", ""))
        .containsExactly("card", "card", "smeared");
  }

  private Inventory run(String set) {
    Path folder = Path.of(System.getenv("ROADSIGHT_TEST_DATA"), set);
    new ImportJob(workspace, Progress.SILENT)
        .run(List.of(folder), ImportOptions.of(Redaction.NONE).withMap(MAP));
    return Status.of(workspace).inventory();
  }
}
