package org.roadsight.jobs.importing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.roadsight.core.AtomicFiles;
import org.roadsight.core.picture.Picture;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.scene.Presence;
import org.roadsight.data.scene.RoadType;
import org.roadsight.data.scene.Scene;
import org.roadsight.data.scene.Taxonomy;
import org.roadsight.data.scene.TimePeriod;
import org.roadsight.data.workspace.SetAside;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.jobs.generate.GenerateJob;
import org.roadsight.jobs.status.Status;
import org.roadsight.vision.decoding.PictureFiles;

class ImportJobTest {
  private static final ImportOptions PLAIN = ImportOptions.of(Redaction.NONE);
  private static final Taxonomy TAXONOMY = Taxonomy.standard();

  private final Random random = new Random(3);

  @TempDir Path footage;
  @TempDir Path workspace;

  @Test
  void unknownClassStopsTheImportBeforeAnythingIsStored() throws IOException {
    bikeSet();
    assertThatThrownBy(() -> run(PLAIN))
        .hasMessageStartingWith(
            "Unknown class \"bike\" (1 box). Say what it is, as in --map bike=motorcycle or"
                + " --map bike=bicycle, or add it to the taxonomy.")
        .hasMessageEndingWith("a.txt, line 1.");
    assertThatThrownBy(() -> run(PLAIN.withMap(Map.of("bike", "bycicle"))))
        .hasMessageContaining("Did you mean bicycle?");
    assertThat(workspace).isEmptyDirectory();
  }

  @Test
  void importingAgainAddsNothingAndOtherOptionsReplaceWhatTheyDecided() throws IOException {
    bikeSet();
    assertThat(run(PLAIN.withMap(Map.of("bike", "bicycle")))).isEqualTo(new Changes(1, 0, 0));
    assertThat(run(PLAIN.withMap(Map.of("bike", "bicycle")))).isEqualTo(new Changes(0, 0, 1));
    String id = scenes().getFirst().frame().id();

    assertThat(run(PLAIN.withMap(Map.of("bike", "ignore")))).isEqualTo(new Changes(0, 1, 0));

    assertThat(scenes().getFirst().frame().id()).isEqualTo(id);
    assertThat(presence("bicycle")).containsExactly(Presence.UNKNOWN);
    assertThat(presence("car")).containsExactly(Presence.NO);
  }

  @Test
  void damagedFileIsSetAsideByNameUntilItIsMended() throws IOException {
    picture("good.jpg");
    Path half = picture("half.jpg");
    byte[] whole = Files.readAllBytes(half);
    Files.write(half, Arrays.copyOf(whole, whole.length - 40));

    assertThat(run(PLAIN).added()).isOne();
    assertThat(setAside())
        .extracting(SetAside::file, SetAside::reason)
        .containsExactly(tuple("half.jpg", "the picture is damaged or cut short"));

    Files.write(half, whole);
    assertThat(run(PLAIN)).isEqualTo(new Changes(1, 0, 1));
    assertThat(setAside()).isEmpty();
  }

  @Test
  void pictureMovedToAnotherClassFolderKeepsItsIdAndChangesItsLabel() throws IOException {
    Path misfiled = picture("Accident/a.jpg");
    picture("Non Accident/b.jpg");
    run(PLAIN);
    assertThat(presence("accident")).containsExactly(Presence.YES, Presence.NO);
    String id = scenes().getFirst().frame().id();

    Files.move(misfiled, footage.resolve("Non Accident/a.jpg"));
    run(PLAIN);

    assertThat(presence("accident")).containsExactly(Presence.NO, Presence.NO);
    assertThat(scenes().getFirst().frame().id()).isEqualTo(id);
  }

  @Test
  void folderInsideAnImportedOneAddsNothing() {
    picture("north/a.jpg");
    run(PLAIN);
    new ImportJob(workspace, Progress.SILENT).run(List.of(footage.resolve("north")), PLAIN);
    assertThat(scenes()).hasSize(1);
    assertThat(setAside().getFirst().reason()).startsWith("duplicate of");
  }

  @Test
  void tagsStateClassesAbsenceRoadTypeAndPeriod() {
    picture("a_wet.jpg");
    picture("b_dry.jpg");
    run(
        PLAIN.withTags(
            List.of("wet=rain", "dry=no-rain", "^a=highway", "^b=no-highway", "b=night")));
    assertThat(presence("rain")).containsExactly(Presence.YES, Presence.NO);
    assertThat(scenes())
        .extracting(it -> it.roadType().orElse(null), it -> it.timePeriod().orElse(null))
        .containsExactly(tuple(RoadType.HIGHWAY, null), tuple(RoadType.OTHER, TimePeriod.NIGHT));
  }

  @Test
  void tagThatContradictsAFolderIsAnError() {
    picture("Non Accident/a.jpg");
    assertThatThrownBy(() -> run(PLAIN.withTags(List.of("Accident=accident"))))
        .hasMessageContaining("contradicts");
  }

  @Test
  void clockGivesNoPeriodWhereThePixelsContradictIt() {
    picture("c1-20210320-1200.jpg", 120);
    picture("c1-20210320-1201.jpg", 15);
    picture("c1-20210320-2300.jpg", 30);
    run(PLAIN);
    assertThat(periods()).containsExactly(TimePeriod.DAY, null, TimePeriod.NIGHT);

    picture("c1-20210320-2300.jpg", 110);
    run(PLAIN);
    assertThat(periods()).containsOnlyNulls();
  }

  @Test
  void stoppedImportGoesOnWhereItStopped() {
    for (int i = 0; i < 150; i++) {
      picture(i + ".jpg");
    }
    var job = new ImportJob(workspace, new Stopper("Importing frames", 1));
    assertThatThrownBy(() -> job.run(List.of(footage), PLAIN))
        .isInstanceOf(CancellationException.class);
    int kept = scenes().size();

    assertThat(kept).isBetween(1, 149);
    assertThat(run(PLAIN)).isEqualTo(new Changes(150 - kept, 0, kept));
  }

  @Test
  void datasetGoesStaleOnlyWhenAnImportChangesSomething() {
    for (int camera = 0; camera < 6; camera++) {
      picture("Accident/cam" + camera + "_1.jpg");
      picture("Non Accident/cam" + camera + "_2.jpg");
    }
    run(PLAIN);
    new GenerateJob(Workspace.open(workspace), Progress.SILENT).run("default", 1);

    run(PLAIN);
    assertThat(Status.of(workspace).datasets().getFirst().stale()).isFalse();
    run(PLAIN.withTags(List.of("cam1=rain")));
    assertThat(Status.of(workspace).datasets().getFirst().stale()).isTrue();
  }

  private void bikeSet() throws IOException {
    picture("a.jpg");
    Files.writeString(footage.resolve("a.txt"), "1 0.5 0.5 0.2 0.2");
    Files.writeString(footage.resolve("classes.txt"), "car\nbike\nkite");
  }

  private Path picture(String file) {
    return picture(file, 100);
  }

  private Path picture(String file, int grey) {
    byte[] rgb = new byte[3 * 32 * 24];
    for (int i = 0; i < rgb.length; i++) {
      rgb[i] = (byte) (grey + random.nextInt(-15, 16));
    }
    AtomicFiles.write(footage.resolve(file), PictureFiles.jpeg(new Picture(32, 24, rgb), 0.9));
    return footage.resolve(file);
  }

  private Changes run(ImportOptions options) {
    return new ImportJob(workspace, Progress.SILENT).run(List.of(footage), options);
  }

  private List<Scene> scenes() {
    return Workspace.open(workspace).frames().scenes();
  }

  private List<Presence> presence(String name) {
    return scenes().stream().map(scene -> scene.presence(TAXONOMY.get(name))).toList();
  }

  private List<TimePeriod> periods() {
    return scenes().stream().map(scene -> scene.timePeriod().orElse(null)).toList();
  }

  private List<SetAside> setAside() {
    return Workspace.open(workspace).sources().setAside();
  }
}
