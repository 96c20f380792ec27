package org.roadsight.jobs.frames;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.roadsight.data.review.Dossier;
import org.roadsight.data.review.Facet;
import org.roadsight.data.review.FrameFilter;
import org.roadsight.data.scene.Correction;
import org.roadsight.data.scene.Coverage;
import org.roadsight.data.scene.Frame;
import org.roadsight.data.scene.Label;
import org.roadsight.data.scene.Presence;
import org.roadsight.data.scene.Provenance;
import org.roadsight.data.scene.Scene;
import org.roadsight.data.scene.Side;
import org.roadsight.data.scene.Taxonomy;
import org.roadsight.data.workspace.Conflict;
import org.roadsight.data.workspace.Edit;
import org.roadsight.data.workspace.EditStore;
import org.roadsight.data.workspace.StoredFrame;
import org.roadsight.data.workspace.Workspace;

/** Finding frames and dealing them out, while others change the workspace. */
class ReviewersTest {
  private static final int FRAMES = 60;
  private static final Correction NO_CARS =
      new Correction(List.of(), Map.of("car", Coverage.COMPLETE));

  @TempDir Path folder;
  private Workspace workspace;
  private Instant now = Instant.EPOCH;

  @BeforeEach
  void addFrames() {
    workspace = Workspace.openOrCreate(folder);
    String source = workspace.sources().register(folder);
    var random = new Random(0);
    List<StoredFrame> frames = new ArrayList<>();
    for (int i = 0; i < FRAMES; i++) {
      var frame =
          new Frame("f" + i, "hash" + i, source, i + ".jpg", "cam" + i % 6, null, 64, 36, null);
      List<Label> labels =
          List.of(
              new Label.Tag(random.nextBoolean() ? "car" : "rider", true, Provenance.IMPORTED),
              new Label.Tag("rain", random.nextBoolean(), Provenance.IMPORTED));
      frames.add(new StoredFrame(new Scene(frame, labels, Map.of()), "", 0.5));
    }
    workspace.frames().put(frames);
  }

  @Test
  void pagesOfAFilterAreTheFramesThatASearchByHandFinds() throws InterruptedException {
    workspace.cameras().place(Map.of("cam0", Side.TEST, "cam1", Side.TEST, "cam2", Side.TRAIN));
    Taxonomy taxonomy = workspace.taxonomy();
    List<Scene> expected =
        workspace.frames().scenes().stream()
            .filter(
                it -> it.shows(taxonomy.get("vehicle")) && it.frame().cluster().matches("cam[01]"))
            .toList();
    var filter = new FrameFilter(null, Side.TEST, List.of(new Facet(Facet.Kind.SHOWS, "vehicle")));
    catchUp();

    List<Scene> paged = new ArrayList<>();
    for (int skip = 0; skip < FRAMES; skip += 4) {
      workspace.catalogue().find(filter, skip, 4).items().forEach(it -> paged.add(it.trusted()));
    }

    assertThat(paged).hasSizeGreaterThan(4).isEqualTo(expected);
    assertThat(workspace.catalogue().beside(expected.get(1).frame(), filter, false))
        .hasValue(expected.getFirst().frame().id());
  }

  @Test
  void reviewFromTheCommandLineIsFoundAndIsNotOverwritten() throws InterruptedException {
    String seen = workspace.catalogue().dossier("f7").orElseThrow().revision();
    catchUp();

    Workspace.open(folder).frames().correct(Map.of("f7", NO_CARS));
    catchUp();

    var reviewed = new FrameFilter(null, null, List.of(new Facet(Facet.Kind.REVIEW, "reviewed")));
    assertThat(workspace.catalogue().find(reviewed, 0, 9).items())
        .map(it -> it.frame().id())
        .containsExactly("f7");
    assertThatThrownBy(() -> workspace.edits().correct("f7", seen, NO_CARS, "Ana"))
        .isInstanceOf(Conflict.class)
        .hasMessageContaining("command line");
  }

  @Test
  void editsAreUndoneNewestFirstAfterARestart() {
    String seen = workspace.catalogue().dossier("f7").orElseThrow().revision();
    Edit first = workspace.edits().correct("f7", seen, NO_CARS, "Ana");
    var rain = new Correction(List.of(), Map.of(), Map.of("rain", Presence.YES));
    Edit second = workspace.edits().correct("f7", first.revision(), rain, "Bo");
    EditStore edits = Workspace.open(folder).edits();

    assertThatThrownBy(() -> edits.undo(first, "Ana")).hasMessageStartingWith("Bo changed");
    edits.undo(edits.get(second.id()), "Bo");
    assertThat(workspace.frames().corrections()).containsEntry("f7", NO_CARS);
    edits.undo(first, "Ana");
    assertThat(workspace.frames().corrections()).isEmpty();
    assertThat(edits.history(Edit.Kind.LABELS, "f7"))
        .map(Edit::author)
        .containsExactly("Ana", "Bo", "Bo", "Ana");
  }

  @Test
  void frameIsWithOneReviewerUntilTheyHaveLeftItForLong() throws InterruptedException {
    try (var queue = new LabelQueue(workspace, () -> now)) {
      String anas = dealt(queue, "Ana").frame().id();

      assertThat(dealt(queue, "Bo").frame().id()).isNotEqualTo(anas);
      assertThat(dealt(queue, "Ana").frame().id()).isEqualTo(anas);
      now = now.plus(Duration.ofMinutes(11));
      assertThat(dealt(queue, "Bo").frame().id()).isEqualTo(anas);
    }
  }

  @Test
  void queueWithoutADetectorEndsAfterEachFrameOnceEvenIfNoneWasComplete()
      throws InterruptedException {
    var unsure = new Correction(List.of(), Map.of());
    try (var queue = new LabelQueue(workspace, () -> now)) {
      for (int i = 0; i < FRAMES; i++) {
        Dossier next = dealt(queue, "Ana");
        workspace.edits().correct(next.frame().id(), next.revision(), unsure, "Ana");
      }
      workspace.frames().put(workspace.frames().all()); // as an import does: it is ordered again

      assertThat(turn(queue, "Ana")).isEqualTo(new LabelQueue.Exhausted(0));
      assertThat(workspace.frames().corrections()).hasSize(FRAMES);
    }
  }

  private void catchUp() throws InterruptedException {
    try (var indexing = new Indexing(workspace)) {
      assertThat(indexing.catchUp()).isZero();
    }
  }

  private static Dossier dealt(LabelQueue queue, String reviewer) throws InterruptedException {
    return ((LabelQueue.Dealt) turn(queue, reviewer)).dossier();
  }

  private static LabelQueue.Turn turn(LabelQueue queue, String reviewer)
      throws InterruptedException {
    LabelQueue.Turn turn = queue.next(reviewer, Set.of());
    return turn instanceof LabelQueue.Ordering ? turn(queue, reviewer) : turn;
  }
}
