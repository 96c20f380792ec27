package org.roadsight.jobs.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.Maps;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.roadsight.core.picture.Picture;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.formats.writing.YoloWriter;
import org.roadsight.data.scene.Label;
import org.roadsight.data.scene.Provenance;
import org.roadsight.data.scene.Scene;
import org.roadsight.data.scene.Side;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.jobs.importing.Changes;
import org.roadsight.jobs.importing.ImportJob;
import org.roadsight.jobs.importing.ImportOptions;
import org.roadsight.jobs.importing.Redaction;
import org.roadsight.jobs.importing.ReviewImport;
import org.roadsight.jobs.label.QueueJob;
import org.roadsight.jobs.label.Street;
import org.roadsight.vision.decoding.PictureFiles;

class ReviewLoopTest {
  private static final Set<Side> ALL = Set.of(Side.values());

  @TempDir Path folder;
  private Street street;
  private Path out;

  @BeforeEach
  void prepare() {
    street = Street.in(folder);
    out = folder.resolve("review");
  }

  @Test
  void correctionsComeBackOntoTheSameFramesAndOutliveImportsAndProposals() throws IOException {
    street.film(0, 10, false).propose();
    export().queue(out, ALL, 10);
    assertThat(Files.readAllLines(out.resolve("classes.txt")))
        .startsWith("person", "car", "van", "truck", "bus");
    assertThat(Files.readAllLines(out.resolve("reasons.txt")))
        .hasSize(10)
        .filteredOn(it -> it.contains("a test frame"))
        .hasSize(2);
    for (Path file : files("labels")) {
      Files.writeString(file, Files.readString(file).replaceAll("(?m)^3 ", "4 "));
    }
    Files.delete(files("labels").getLast());

    assertThat(review()).isEqualTo(new Changes(0, 9, 0));
    assertThat(review()).isEqualTo(new Changes(0, 0, 9));
    List<Scene> reviewed = scenes();
    assertThat(street.importAgain()).isEqualTo(new Changes(0, 0, 30));
    street.propose();

    assertThat(scenes()).hasSize(30).isEqualTo(reviewed);
    assertThat(scenes().stream().flatMap(Scene::boxed))
        .allMatch(it -> it.provenance().equals(Provenance.REVIEWER))
        .extracting(Label.Boxed::className)
        .containsOnly("car", "bus");
    assertThat(new QueueJob(street.workspace()).first(99, ALL)).hasSize(21);
  }

  @Test
  void unchangedProposalsBecomeTestAnswersOnlyIfSomeoneSaysThatTheyWereChecked()
      throws IOException {
    street.film(0, 3, false).propose();
    export().queue(out, Set.of(Side.TEST), 3);
    Files.writeString(files("labels").getFirst(), "");
    Workspace workspace = street.workspace();
    workspace.proposals().remove(workspace.proposals().all().keySet());
    var notes = new Street.Notes();

    assertThat(review(notes, false)).isEqualTo(new Changes(0, 1, 0));
    assertThat(notes.all.getLast())
        .startsWith("2 validation or test frames came back just as proposed")
        .contains(files("images").getLast().getFileName().toString(), "--all-checked");
    assertThat(review(notes, true)).isEqualTo(new Changes(0, 2, 1));
  }

  @Test
  void unchangedTrainingFramesAreTakenAndCounted() throws IOException {
    street.film(0, 1, false).propose();
    export().queue(out, ALL, 3);
    var notes = new Street.Notes();

    assertThat(review(notes, false)).isEqualTo(new Changes(0, 3, 0));
    assertThat(notes.all).anyMatch(it -> it.startsWith("3 training frames came back just as"));
  }

  @Test
  void reviewPrevailsOverImportedBoxesEvenAfterTheyAreImportedAgain() throws IOException {
    street.film(0, 1, true);
    export().labels(out, ALL);
    for (Path file : files("labels")) {
      Files.writeString(file, "");
    }
    review();
    Files.writeString(street.footage().resolve("cam0/0.txt"), "1 0.5 0.5 0.1 0.1");
    street.importAgain();

    assertThat(scenes())
        .hasSize(3)
        .allMatch(it -> it.labels().isEmpty() && it.coverage().size() == 2);
  }

  @Test
  void exportIsNotImportedUntilSomeoneSaysThatItWasReviewed() throws IOException {
    street.film(0, 2, false).propose();
    export().queue(out, ALL, 3);

    for (Path workspace : List.of(street.workspaceFolder(), folder.resolve("other"))) {
      var job = new ImportJob(workspace, Progress.SILENT);
      assertThatThrownBy(() -> job.run(List.of(out), ImportOptions.of(Redaction.NONE)))
          .hasMessageContaining("--reviewed");
    }
    assertThat(scenes()).hasSize(6).allMatch(it -> it.labels().isEmpty());
  }

  @Test
  void trustedLabelsReachAnotherWorkspaceWithTheirCamerasAndSides() throws IOException {
    street.film(0, 10, true).film(10, 1, false).propose();
    assertThat(export().labels(out, ALL).counts()).containsEntry("frames", 30L);
    new ImportJob(folder.resolve("other"), Progress.SILENT)
        .run(List.of(out), ImportOptions.of(Redaction.NONE));

    Map<String, Scene> originals = Maps.uniqueIndex(scenes(), it -> it.frame().pixelHash());
    Map<String, Side> sides = street.workspace().cameras().sides();
    for (Scene copy : Workspace.open(folder.resolve("other")).frames().scenes()) {
      Scene original = originals.get(copy.frame().pixelHash());
      assertThat(copy.labels()).isEqualTo(original.labels());
      assertThat(copy.frame().camera()).isEqualTo(original.frame().camera());
      assertThat(copy.frame().publishedSide()).isEqualTo(sides.get(original.frame().camera()));
    }
    assertThat(export().labels(folder.resolve("test"), Set.of(Side.TEST)).counts())
        .containsEntry("frames", 6L);
  }

  @Test
  void toolMayRenameResizeAndReorderButNotCrop() throws IOException {
    street.film(0, 1, false).propose();
    export().queue(out, ALL, 3);
    List<Path> pictures = files("images");
    out = Files.createDirectories(folder.resolve("returned"));
    Files.writeString(out.resolve("obj.names"), "bus\ncar\n");
    Picture stretched = PictureFiles.read(pictures.get(0)).resize(160, 160);
    Picture cropped = PictureFiles.read(pictures.get(1)).crop(0, 16, 32, 16);
    giveBack(
        pictures.get(0).getFileName() + ".rf.0123456789abcdef", PictureFiles.jpeg(stretched, 0.8));
    giveBack("9f2c-" + pictures.get(1).getFileName(), PictureFiles.jpeg(cropped, 0.8));
    giveBack("frame_000003", Files.readAllBytes(pictures.get(2)));

    assertThat(review()).isEqualTo(new Changes(0, 2, 0));
    assertThat(scenes().stream().flatMap(Scene::boxed))
        .extracting(Label.Boxed::className)
        .containsExactly("bus", "bus");
  }

  @Test
  void labelFilesAloneAreEnoughButTwoThatDisagreeAreNot() throws IOException {
    street.film(0, 1, false).propose();
    export().queue(out, ALL, 1);
    Path proposed = files("labels").getFirst();
    Files.writeString(out.resolve(proposed.getFileName()), "");

    assertThatThrownBy(this::review).hasMessageContaining("other labels for the same frame");
    Files.delete(proposed);
    Files.delete(files("images").getFirst());
    assertThat(review()).isEqualTo(new Changes(0, 1, 0));
  }

  @Test
  void frameThatNoDetectorSawGetsNoLabelFile() throws IOException {
    street.film(0, 1, false);

    assertThat(export().queue(out, ALL, 5).counts()).containsEntry("frames", 3L);
    assertThat(out.resolve("labels")).doesNotExist();
    assertThatThrownBy(this::review).hasMessageContaining("no labels of exported");
  }

  @Test
  void exportReplacesNothingButItsOwnUnfinishedDraft() throws IOException {
    street.film(0, 1, true);
    Thread.currentThread().interrupt();
    assertThatThrownBy(() -> export().labels(out, ALL)).isInstanceOf(CancellationException.class);
    assertThat(Thread.interrupted()).isTrue();
    export().labels(out, ALL);
    Files.writeString(out.resolve("classes.txt"), "mine");

    assertThatThrownBy(() -> export().labels(out, ALL)).hasMessageContaining("not an empty folder");
    assertThat(out.resolve("classes.txt")).hasContent("mine");
  }

  private void giveBack(String stem, byte[] picture) throws IOException {
    Files.write(out.resolve(stem + ".jpg"), picture);
    Files.writeString(out.resolve(stem + ".txt"), "0 0.5 0.5 0.1 0.1\r\n");
  }

  private LabelExport export() {
    return new LabelExport(street.workspace(), new YoloWriter(), Progress.SILENT);
  }

  private Changes review() {
    return review(Progress.SILENT, true);
  }

  private Changes review(Progress progress, boolean allChecked) {
    return new ReviewImport(street.workspace(), progress)
        .run(List.of(out), ImportOptions.of(Redaction.NONE), allChecked);
  }

  private List<Scene> scenes() {
    return street.workspace().frames().scenes();
  }

  private List<Path> files(String subfolder) throws IOException {
    try (Stream<Path> all = Files.walk(out.resolve(subfolder))) {
      return all.filter(Files::isRegularFile).sorted().toList();
    }
  }
}
