package org.roadsight.jobs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.roadsight.core.picture.Box;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.detection.Proposal;
import org.roadsight.data.incidents.Decision;
import org.roadsight.data.incidents.Dossier;
import org.roadsight.data.samples.Dataset;
import org.roadsight.data.samples.DatasetFrame;
import org.roadsight.data.scene.Camera;
import org.roadsight.data.scene.Label;
import org.roadsight.data.scene.Provenance;
import org.roadsight.data.scene.Scene;
import org.roadsight.data.scene.Side;
import org.roadsight.data.scoring.Outcome;
import org.roadsight.data.scoring.Selection;
import org.roadsight.data.workspace.Edit;
import org.roadsight.data.workspace.MarkFile;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.data.writing.Item;
import org.roadsight.data.writing.State;
import org.roadsight.engine.checkpoint.Safetensors;
import org.roadsight.jobs.models.Runs;
import org.roadsight.jobs.report.Results;
import org.roadsight.jobs.status.Status;
import org.roadsight.jobs.users.Users;
import org.roadsight.jobs.writing.WritingJob;
import org.roadsight.vision.decoding.PictureFiles;

/**
 * Every version must open what the first one stored. Mend a failure with a migration, never in the
 * fixture.
 */
class FirstWorkspaceTest {
  private static final String REVIEWED_FRAME = "2b4712e5ef14fe7b";
  private static final String ANSWERING_MODEL =
      "6529d23a70e72dd11f3c59b8f6f21602393915bacff70c574cb61a45fb50b44f";

  private Workspace workspace;

  @BeforeEach
  void unpack(@TempDir Path folder) throws IOException {
    try (FileSystem zip = FileSystems.newFileSystem(Path.of("../fixtures/workspace-1.zip"));
        Stream<Path> files = Files.walk(zip.getPath(""))) {
      for (Path file : files.skip(1).toList()) {
        Files.copy(file, folder.resolve(file.toString()));
      }
    }
    workspace = Workspace.open(folder);
  }

  @Test
  void framesHaveTheirPicturesLabelsAndCameras() {
    List<Scene> scenes = workspace.frames().scenes();

    assertThat(scenes)
        .hasSize(6 * 4 + 1)
        .allMatch(
            it ->
                PictureFiles.read(workspace.frames().pictureFile(it.frame().pixelHash())).width()
                    == 64);
    assertThat(workspace.frames().all()).flatMap(it -> it.scene().labels()).hasSize(345);
    assertThat(workspace.sources().drawn()).hasSize(2);
    assertThat(workspace.cameras().sides()).hasSize(6).containsEntry("street02", Side.TEST);
    assertThat(workspace.cameras().all().values()).hasSize(6).noneMatch(it -> it.zones().isEmpty());
  }

  @Test
  void reviewsOfLabelsStandAndCanBeUndone() {
    var bus = new Label.Boxed("bus", new Box(0.25, 0.25, 0.5, 0.75), Provenance.REVIEWER);
    assertThat(workspace.frames().scene(REVIEWED_FRAME).orElseThrow().boxed()).containsExactly(bus);
    assertThat(
            workspace.edits().history(Edit.Kind.CAMERA, "highway01").getFirst().after(Camera.class))
        .map(Camera::name)
        .contains("Drawn bridge");

    workspace
        .edits()
        .undo(workspace.edits().history(Edit.Kind.LABELS, REVIEWED_FRAME).getFirst(), "reviewer-2");

    assertThat(workspace.frames().corrections()).isEmpty();
  }

  @Test
  void proposalsHaveTheirFindings() {
    Map<String, Proposal> proposals = workspace.proposals().all();
    String detector = proposals.values().iterator().next().detector();

    assertThat(proposals).hasSize(3);
    assertThat(
            workspace
                .findings()
                .get(detector, workspace.frames().pixelHashes(proposals.keySet()).values()))
        .hasSize(3);
    assertThat(proposals.keySet()).flatMap(workspace.proposals()::prefills).isNotEmpty();
  }

  @Test
  void datasetAndRunAreWholeAndNotStale() {
    Status status = Status.of(workspace.folder());
    Dataset dataset = workspace.datasets().get(Dataset.DEFAULT_NAME);

    assertThat(status.datasets()).singleElement().matches(it -> !it.stale());
    assertThat(status.runs())
        .containsExactly(new Status.RunState("run-1", "default", 2, true, false));
    assertThat(List.of(Side.values()))
        .flatMap(side -> workspace.datasets().frames(dataset, side))
        .flatMap(frame -> workspace.datasets().samples(dataset, frame))
        .hasSize(715);
    assertThat(new Safetensors(new Runs(workspace.runs()).adapter("run-1").weightsFile()).names())
        .isNotEmpty();
  }

  @Test
  void answersAndTheirMarksAreThere() {
    List<DatasetFrame> tested =
        workspace.datasets().frames(workspace.datasets().get(Dataset.DEFAULT_NAME), Side.TEST);
    Results results =
        Results.of(workspace.reports().resolve("default-run-1-2-frames.html"), Results.Kind.SCORES)
            .orElseThrow();

    assertThat(tested)
        .flatMap(it -> workspace.answers().get(ANSWERING_MODEL, it.pixels()).values())
        .hasSize(62);
    assertThat(results.summary().models()).hasSize(3);
    assertThat(
            results.answers(new MarkFile.Filter(Selection.ALL, Outcome.ANY, 0, 0), 0, 100).page())
        .hasSize(62);
  }

  @Test
  void reviewsOfWrittenAnswersOutlastGeneratingAgain() {
    new WritingJob(workspace, 0, Progress.SILENT).freeze("again");

    assertThat(workspace.reviews().page(Item.Place.REVIEWED, 0, 10))
        .extracting(Item::state, it -> it.decisions().size())
        .containsExactly(tuple(State.ACCEPTED, 2), tuple(State.REJECTED, 1));
  }

  @Test
  void incidentsKeepTheirDecisionsPicturesAndMessages() {
    List<Dossier> incidents = workspace.incidents().current(Instant.EPOCH);

    assertThat(incidents)
        .extracting(it -> it.incident().open(), it -> it.incident().decisions().getFirst().kind())
        .containsExactly(tuple(false, Decision.Kind.TRUE), tuple(true, Decision.Kind.ACKNOWLEDGE));
    assertThat(
            workspace
                .incidentPictures()
                .find(incidents.stream().map(it -> it.snapshots().getFirst().id()).toList())
                .values())
        .hasSize(2)
        .allMatch(it -> Files.exists(workspace.frames().pictureFile(it.pixelHash())));
    assertThat(workspace.incidents().blind()).isEqualTo(Map.of("other", "offline"));
    assertThat(workspace.outbox().next("room"))
        .map(it -> it.message().type())
        .contains("cameras.blind");
  }

  @Test
  void accountStillSignsIn() {
    assertThat(new Users(workspace.folder()).verify("reviewer-1", "a fixture's password"))
        .isPresent();
  }
}
