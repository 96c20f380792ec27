package org.roadsight.jobs.writing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.roadsight.jobs.writing.ScriptedWriter.say;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.roadsight.core.AtomicFiles;
import org.roadsight.core.chat.Coordinates;
import org.roadsight.data.scoring.Answer;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.data.writing.Item;
import org.roadsight.data.writing.Subject;
import org.roadsight.jobs.importing.RemoveJob;

/** A writer reads out a plate in the frame f0, which is then removed. */
class RemovedTextTest {
  private static final String PLATE = "SGX 4471 K";

  private final ScriptedWriter writer = new ScriptedWriter("a");
  @TempDir Path folder;
  private Motorway road;
  private Workspace workspace;

  @BeforeEach
  void write() {
    road = Motorway.in(folder);
    workspace = road.workspace();
    writer.quirk =
        call ->
            call.asks("two or three") && call.pictures().getFirst().hash().equals(pixels("f0"))
                ? say("A wide road runs past a wall with " + PLATE + " on it.")
                : null;
    road.write(writer);
  }

  @Test
  void nothingThatWasSaidOfItStaysOnDisk() throws IOException {
    Item caption = workspace.writing().items(List.of(subjectOf("f0").key())).getFirst();
    new AnswerReview(workspace, "Kim").reject(caption, caption.version(), PLATE);
    new AnswerReview(workspace, "Lee").reject(caption, caption.version(), PLATE);
    var answer = Map.of("Which plate?", new Answer(PLATE, false, Coordinates.PERCENT));
    workspace.answers().put("model", pixels("f1") + "+" + pixels("f0"), answer);
    Path cached = workspace.cache().resolve("replies/entry");
    AtomicFiles.write(cached, PLATE.getBytes(ISO_8859_1));
    assertThat(database()).contains(PLATE);

    remove();

    assertThat(database()).doesNotContain(PLATE);
    assertThat(cached).doesNotExist();
  }

  @Test
  void whatWasSaidOfOtherFramesStaysAndIsNotPaidForAgain() {
    var answer = Map.of("Any cars?", new Answer("Yes", false, Coordinates.PERCENT));
    workspace.answers().put("model", pixels("f1"), answer);
    List<String> others =
        workspace.writing().subjects().stream()
            .filter(it -> !it.frames().contains("f0"))
            .map(Subject::key)
            .toList();
    List<Item> items = workspace.writing().items(others);

    remove();

    assertThat(workspace.writing().items(others)).isEqualTo(items);
    assertThat(WritingStatus.of(workspace).writers().getFirst().written())
        .isEqualTo(items.stream().mapToLong(it -> it.drafts().size()).sum());
    assertThat(workspace.answers().get("model", pixels("f1"))).containsOnlyKeys("Any cars?");
    writer.quirk = _ -> null;
    writer.calls.clear();
    road.write(writer);
    assertThat(writer.calls).noneMatch(it -> it.pictures().size() <= 1);
  }

  @Test
  void removalThatWasKilledAfterItsRowsIsFinishedByTheSameCommand() throws IOException {
    Path picture = workspace.frames().pictureFile(pixels("f0"));
    workspace.removals().removeFrames(List.of("f0"));

    assertThatThrownBy(this::remove).hasMessageContaining("is not in the workspace");

    assertThat(picture).doesNotExist();
    assertThat(database()).doesNotContain(PLATE);
  }

  private void remove() {
    new RemoveJob(workspace).run(List.of(folder.resolve("0.png")), true);
  }

  private Subject subjectOf(String frame) {
    return workspace.writing().subjects().stream()
        .filter(it -> it.frames().equals(List.of(frame)))
        .findFirst()
        .orElseThrow();
  }

  private String pixels(String frame) {
    return workspace.frames().scene(frame).orElseThrow().frame().pixelHash();
  }

  private String database() throws IOException {
    return Files.readString(folder.resolve("roadsight.db"), ISO_8859_1);
  }
}
