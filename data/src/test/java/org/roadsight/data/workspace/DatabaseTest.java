package org.roadsight.data.workspace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DatabaseTest {
  private static final int PAGE = 4096;

  private final Path file;
  private final Jdbi jdbi;

  DatabaseTest(@TempDir Path folder) {
    file = folder.resolve("roadsight.db");
    jdbi = Database.connect(file);
    jdbi.useHandle(handle -> handle.execute("CREATE TABLE note AS SELECT 'first' AS body"));
  }

  @Test
  void fullDiskIsNamedAndTheTransactionIsUndone() {
    assertThatThrownBy(
            () ->
                jdbi.useTransaction(
                    handle -> {
                      var _ = handle.select("PRAGMA max_page_count = 2").mapToMap().one();
                      handle.execute("DELETE FROM note");
                      handle.execute("INSERT INTO note VALUES (zeroblob(100000))");
                    }))
        .hasMessage("Could not write " + file + ": the disk is full");
    assertThat(note()).isEqualTo("first");
  }

  @Test
  void damageBeyondTheHeaderIsNamed() throws IOException {
    byte[] bytes = Files.readAllBytes(file);
    Arrays.fill(bytes, PAGE, 2 * PAGE, (byte) 0x55);
    Files.write(file, bytes);
    assertThatThrownBy(this::note).hasMessageStartingWith(file + " is damaged. Restore it");
  }

  @Test
  void lockOfAnotherProgramIsNamed() {
    try (Handle other = Jdbi.open("jdbc:sqlite:" + file)) {
      other.execute("BEGIN IMMEDIATE");
      assertThatThrownBy(
              () ->
                  jdbi.useHandle(
                      handle -> {
                        var _ = handle.select("PRAGMA busy_timeout = 0").mapToMap().one();
                        handle.execute("DELETE FROM note");
                      }))
          .hasMessage("Could not write " + file + ": another program keeps it locked");
    }
  }

  @Test
  void mistakeInAStatementIsNotBlamedOnTheFile() {
    assertThatThrownBy(() -> jdbi.useHandle(handle -> handle.execute("DELETE FROM absent")))
        .isInstanceOf(JdbiException.class);
  }

  private String note() {
    return jdbi.withHandle(
        handle -> handle.select("SELECT body FROM note").mapTo(String.class).one());
  }
}
