package org.roadsight.jobs.redaction;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.roadsight.jobs.redaction.Street.FACE;
import static org.roadsight.jobs.redaction.Street.PLATE;
import static org.roadsight.jobs.redaction.Street.SIGN;

import java.awt.Rectangle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.roadsight.core.AtomicFiles;
import org.roadsight.core.picture.Picture;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.scene.Coverage;
import org.roadsight.data.scene.Frame;
import org.roadsight.data.scene.Scene;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.jobs.generate.GenerateJob;
import org.roadsight.jobs.importing.Changes;
import org.roadsight.jobs.importing.ImportJob;
import org.roadsight.jobs.importing.ImportOptions;
import org.roadsight.jobs.importing.Redaction;
import org.roadsight.jobs.importing.RemoveJob;
import org.roadsight.vision.decoding.PictureFiles;

class MaskedImportTest implements Progress {
  private static final Redaction ALL = Street.masking(Target.values());
  private static final String KEEP_SIGN = "keep: 0.7 0 1 0.2";

  @TempDir Path folder;
  private Path footage;
  private Path workspace;
  private final List<String> notes = new ArrayList<>();

  @BeforeEach
  void saveFootage() throws IOException {
    footage = folder.resolve("footage");
    workspace = folder.resolve("workspace");
    for (int i = 0; i < 3; i++) {
      Street.save(footage.resolve("cam" + i + "/0.png"), i);
    }
  }

  @Test
  void workspaceHoldsOnlyMaskedPixelsAndARecordOfEachFrame() throws IOException {
    bringIn(footage, ALL);

    assertThat(visible()).isEmpty();
    assertThat(Files.readAllLines(workspace.resolve("reports/redaction/audit.jsonl")))
        .hasSize(3)
        .allMatch(line -> line.contains("\"face\"") && line.contains("\"text\""));
    assertThat(bringIn(footage, ALL)).isEqualTo(new Changes(0, 0, 3));
  }

  @Test
  void missingFinderStopsItBeforeAnythingIsStored() {
    var lacking = new Redaction(ALL.targets(), ALL.faceModel(), "lost.onnx");

    assertThatThrownBy(() -> bringIn(footage, lacking))
        .hasMessageContainingAll("lost.onnx", "--text-model", "--redact faces");
    assertThat(workspace).doesNotExist();
  }

  @Test
  void stricterImportPurgesOldPixelsEvenOfFramesWhoseOriginalsAreGone() throws IOException {
    bringIn(footage, Street.masking(Target.FACES));
    assertThat(visible()).containsOnly(SIGN, PLATE);
    new GenerateJob(Workspace.open(workspace), SILENT).run("default", 0);
    List<String> ids = frames().stream().map(Frame::id).toList();
    Path features = workspace.resolve("cache/features/entry");
    AtomicFiles.write(features, new byte[1]);
    Path report = workspace.resolve("reports/old.html");
    Files.writeString(report, "<image href=\"data:image/jpeg;base64,/9j+4A&#61;&#61;\"/>0.8");
    Files.delete(footage.resolve("cam0/0.png"));

    bringIn(footage, ALL);

    assertThat(visible()).isEmpty();
    assertThat(frames()).map(Frame::id).isEqualTo(ids);
    assertThat(Workspace.open(workspace).revisions().shown()).hasSize(3);
    assertThat(features).doesNotExist();
    assertThat(report).hasContent("<image href=\"data:,\"/>0.8");
  }

  @Test
  void looserImportUnmasksNothingUntilTheSourceIsRemoved() throws IOException {
    bringIn(footage, ALL);
    Files.setLastModifiedTime(footage.resolve("cam0/0.png"), FileTime.fromMillis(0));
    Files.move(footage.resolve("cam1/0.png"), footage.resolve("cam1/moved.png"));

    assertThat(bringIn(footage, Redaction.NONE).added()).isZero();
    assertThat(visible()).isEmpty();
    assertThat(notes).anyMatch(it -> it.contains("import --remove"));

    new RemoveJob(Workspace.open(workspace)).run(List.of(footage), false);
    bringIn(footage, Redaction.NONE);
    assertThat(visible()).containsOnly(FACE, SIGN, PLATE);
  }

  @Test
  void cameraFileAloneMasksItsZonesInStoredFramesForGood() throws IOException {
    bringIn(footage, Redaction.NONE);

    setZones("mask: 0.4 0.7 0.8 1");
    assertThat(visible()).containsOnly(FACE, SIGN);

    setZones(KEEP_SIGN);
    bringIn(footage, Redaction.NONE);
    assertThat(visible()).containsOnly(FACE, SIGN);
  }

  @Test
  void newZoneToKeepBringsItsTextBackAndSaysSo() throws IOException {
    bringIn(footage, ALL);

    setZones(KEEP_SIGN);
    bringIn(footage, ALL);
    assertThat(visible()).containsOnly(SIGN);
    assertThat(notes).anyMatch(it -> it.contains("now readable"));

    setZones("ignore: 0 0 0.1 0.1");
    assertThat(visible()).isEmpty();
  }

  @Test
  void frameOfAVideoTakesTheMasksOfItsNeighbours() throws IOException {
    bringIn(Street.film(folder.resolve("film/clip.mp4"), 5, 0), ALL);

    assertThat(frames()).hasSize(1);
    assertThat(visible()).isEmpty();
  }

  @Override
  public void note(String sentence) {
    notes.add(sentence);
  }

  @Override
  public Meter start(String work, long total) {
    return SILENT.start(work, total);
  }

  private Changes bringIn(Path path, Redaction redaction) {
    var options =
        new ImportOptions(
            Map.of(),
            List.of(),
            Coverage.COMPLETE,
            Pattern.compile("cam\\d|clip"),
            null,
            redaction,
            false);
    return new ImportJob(workspace, this).run(List.of(path), options.withTags(List.of("png=rain")));
  }

  private void setZones(String zones) throws IOException {
    String table = "id,zones\ncam0,%1$s\ncam1,%1$s\ncam2,%1$s\n".formatted(zones);
    bringIn(Files.writeString(folder.resolve("cameras.csv"), table), Redaction.ALL);
  }

  private List<Frame> frames() {
    return Workspace.open(workspace).frames().scenes().stream().map(Scene::frame).toList();
  }

  /** What any picture file in the workspace still shows. */
  private Set<Rectangle> visible() throws IOException {
    try (var files = Files.walk(workspace)) {
      List<Picture> pictures =
          files
              .filter(it -> it.toString().matches(".*\\.(png|jpg)"))
              .map(PictureFiles::read)
              .toList();
      assertThat(pictures).hasSameSizeAs(frames());
      return Set.copyOf(
          List.of(FACE, SIGN, PLATE).stream()
              .filter(part -> pictures.stream().anyMatch(it -> Street.shows(it, part)))
              .toList());
    }
  }
}
