package org.roadsight.jobs.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.roadsight.core.AtomicFiles;

class FreshFolderTest {
  @TempDir Path out;

  @Test
  void secondExportAtTheSameTimeIsRefusedAndTakesNothingFromTheFirst() {
    FreshFolder.fill(
        out,
        draft -> {
          Files.createFile(draft.resolve("a"));
          assertThatThrownBy(() -> FreshFolder.fill(out, _ -> {}))
              .hasMessageStartingWith("Another command is writing");
          Files.createFile(draft.resolve("b"));
        });

    assertThat(out.toFile().list()).containsExactlyInAnyOrder("a", "b");
  }

  @Test
  void failureGivesTheRoomBack() {
    AtomicFiles.Content tooMuch =
        draft -> {
          Files.createFile(draft.resolve("a"));
          throw new IOException("No space left on device");
        };

    assertThatThrownBy(() -> FreshFolder.fill(out, tooMuch)).hasMessageContaining("No space left");

    assertThat(out).isEmptyDirectory();
  }

  @Test
  void whatAKillLeftHalfWrittenIsNotMixedIn() {
    AtomicFiles.write(out.resolve(".roadsight-draft/writing/old"), new byte[0]);

    FreshFolder.fill(out, draft -> Files.createFile(draft.resolve("new")));

    assertThat(out.toFile().list()).containsExactly("new");
  }

  @Test
  void exportThatAKillLeftHalfShownIsCompleted() {
    AtomicFiles.write(out.resolve("images"), new byte[0]);
    AtomicFiles.write(out.resolve(".roadsight-draft/written/labels"), new byte[0]);

    assertThatThrownBy(() -> FreshFolder.fill(out, _ -> {})).hasMessageContaining("not an empty");

    assertThat(out.toFile().list()).containsExactlyInAnyOrder("images", "labels");
  }
}
