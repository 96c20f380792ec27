package org.roadsight.jobs.redaction;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.roadsight.core.AtomicFiles;
import org.roadsight.core.detection.Findings;
import org.roadsight.core.picture.Box;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.detection.Proposal;
import org.roadsight.data.detection.Sightings;
import org.roadsight.data.formats.writing.YoloWriter;
import org.roadsight.data.scene.Camera;
import org.roadsight.data.scene.Frame;
import org.roadsight.data.scene.RoadType;
import org.roadsight.data.scene.Side;
import org.roadsight.data.scene.Zone;
import org.roadsight.data.workspace.Edit;
import org.roadsight.data.workspace.EditStore;
import org.roadsight.data.workspace.FindingsStore;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.jobs.export.LabelExport;
import org.roadsight.jobs.frames.Pictures;
import org.roadsight.jobs.frames.Retouching;
import org.roadsight.jobs.importing.ImportJob;
import org.roadsight.jobs.importing.ImportOptions;
import org.roadsight.jobs.importing.Redaction;
import org.roadsight.jobs.writing.WritingJob;
import org.roadsight.vision.decoding.PictureFiles;

/** Masks and camera edits that are made in the console. */
class RetouchingTest {
  private static final Box PLATE = Box.around(176 / 320.0, 204 / 240.0, 0.15, 0.1);

  @TempDir Path footage;
  @TempDir Path folder;
  private Workspace workspace;
  private Retouching retouching;

  @BeforeEach
  void importTwoCameras() throws IOException {
    for (int i = 0; i < 2; i++) {
      Street.save(footage.resolve("cam" + i + "/0.png"), i);
    }
    bringIn();
    workspace = Workspace.open(folder);
    retouching = new Retouching(workspace, Progress.SILENT);
  }

  @AfterEach
  void close() {
    retouching.close();
  }

  @Test
  void maskReachesEveryCopyAndSurvivesAnotherImport() throws IOException, InterruptedException {
    Frame frame = frame(0);
    var pictures = new Pictures(workspace.frames());
    assertThat(pictures.thumbnail(frame.pixelHash())).isPresent();
    Path features = folder.resolve("cache/features/entry");
    AtomicFiles.write(features, new byte[1]);
    Path report = Files.createDirectories(workspace.reports()).resolve("old.html");
    Files.writeString(report, "<img src=\"data:image/jpeg;base64,/9j+4A\">");
    Path halfWritten = Files.copy(report, report.resolveSibling(".killed.part"));
    FileTime written = FileTime.fromMillis(86_400_000);
    Files.setLastModifiedTime(report, written);

    retouching.mask(frame.id(), List.of(PLATE), "Ana");
    finish();

    assertThat(showsPlate(0)).isFalse();
    assertThat(showsPlate(1)).isTrue();
    assertThat(pictures.file(frame.pixelHash())).isEmpty();
    assertThat(pictures.thumbnail(frame.pixelHash())).isEmpty();
    assertThat(features).doesNotExist();
    assertThat(halfWritten).doesNotExist();
    assertThat(report).hasContent("<img src=\"data:,\">");
    assertThat(Files.getLastModifiedTime(report)).isEqualTo(written);
    Edit edit = workspace.edits().history(Edit.Kind.MASK, frame.id()).getFirst();
    assertThatThrownBy(() -> workspace.edits().undo(edit, "Ana"))
        .hasMessageContaining("cannot be undone");

    Files.setLastModifiedTime(footage.resolve("cam0/0.png"), FileTime.fromMillis(0));
    bringIn();
    assertThat(showsPlate(0)).isFalse();
  }

  @Test
  void proposalAndFirstSightOutlastAMask() throws InterruptedException {
    Frame before = frame(0);
    var proposal =
        new Proposal("d", new Sightings(List.of(), List.of("car"), Map.of(), null, null));
    var findings = new Findings(List.of(), Map.of());
    workspace.proposals().put(Map.of(before, proposal));
    workspace.findings().put(FindingsStore.FIRST_SIGHT, Map.of(before.pixelHash(), findings));

    retouching.mask(before.id(), List.of(PLATE), "Ana");
    finish();

    assertThat(workspace.proposals().all()).containsEntry(before.id(), proposal);
    assertThat(workspace.findings().seenBy(FindingsStore.FIRST_SIGHT))
        .containsExactly(frame(0).pixelHash())
        .doesNotContain(before.pixelHash());
  }

  @Test
  void featuresThatAJobCachesDuringTheMaskingGoToo() {
    Path features = folder.resolve("cache/features/entry");
    var caching =
        new Progress() {
          @Override
          public void note(String sentence) {}

          @Override
          public Meter start(String work, long total) {
            return new Meter() {
              @Override
              public void show(long units) {
                AtomicFiles.write(features, new byte[1]);
              }

              @Override
              public void close() {}
            };
          }
        };

    assertThat(new Remasking(workspace, caching).add(frame(0).id(), List.of(PLATE))).isOne();

    assertThat(features.getParent()).isEmptyDirectory();
  }

  @Test
  void maskThatAStopCutShortIsFinishedAtTheNextStart() throws InterruptedException {
    workspace.edits().mask(frame(0).id(), List.of(PLATE), "Ana");

    retouching.resume();
    finish();

    assertThat(showsPlate(0)).isFalse();
  }

  @ParameterizedTest
  @ValueSource(strings = {"import", "generate", "export"})
  void maskThatAKillCutShortIsFinishedByTheNextCommand(String command) {
    Path old = workspace.frames().pictureFile(frame(0).pixelHash());
    workspace.edits().mask(frame(0).id(), List.of(PLATE), "Ana");

    switch (command) {
      case "import" -> bringIn();
      case "generate" -> new WritingJob(workspace, 0, Progress.SILENT);
      default ->
          new LabelExport(workspace, new YoloWriter(), Progress.SILENT)
              .queue(footage.resolve("out"), EnumSet.allOf(Side.class), 2);
    }

    assertThat(showsPlate(0)).isFalse();
    assertThat(old).doesNotExist();
    assertThat(workspace.edits().unapplied()).isEmpty();
  }

  @Test
  void cameraEditReachesItsFramesAndUndoingItUnmasksNothing() throws InterruptedException {
    String id = frame(1).camera();
    String seen = EditStore.revision(Camera.of(id));
    var zones = List.of(Zone.of(Zone.Kind.MASK, "", PLATE));
    var camera = new Camera(id, "Bridge", 1.3, 103.8, RoadType.HIGHWAY, List.of(), zones);

    retouching.describe(camera, seen, "Ana");
    finish();

    assertThat(showsPlate(0)).isTrue();
    assertThat(showsPlate(1)).isFalse();
    assertThat(workspace.frames().scenes().get(1).roadType()).hasValue(RoadType.HIGHWAY);
    assertThatThrownBy(() -> retouching.describe(Camera.of(id), seen, "Bo"))
        .hasMessageStartingWith("Ana changed this camera");

    retouching.undo(workspace.edits().history(Edit.Kind.CAMERA, id).getFirst(), "Ana");
    finish();

    assertThat(workspace.cameras().all()).containsEntry(id, Camera.of(id));
    assertThat(workspace.frames().scenes().get(1).roadType()).isEmpty();
    assertThat(showsPlate(1)).isFalse();
  }

  private void bringIn() {
    new ImportJob(folder, Progress.SILENT).run(List.of(footage), ImportOptions.of(Redaction.NONE));
  }

  private void finish() throws InterruptedException {
    assertThat(retouching.finishes(Duration.ofMinutes(1))).isTrue();
  }

  private Frame frame(int camera) {
    return workspace.frames().scenes().get(camera).frame();
  }

  private boolean showsPlate(int camera) {
    return Street.shows(
        PictureFiles.read(workspace.frames().pictureFile(frame(camera).pixelHash())), Street.PLATE);
  }
}
