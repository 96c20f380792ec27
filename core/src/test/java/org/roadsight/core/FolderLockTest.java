package org.roadsight.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FolderLockTest {
  @TempDir Path folder;

  @Test
  void secondUserInOneProcessIsRefusedUntilTheFirstIsDone() throws IOException {
    FolderLock first = FolderLock.take(folder);
    assertThat(FolderLock.tryTake(folder.resolve("."))).isEmpty();
    first.close();

    try (var _ = FolderLock.tryTake(folder).orElseThrow()) {
      first.close();
      assertThat(FolderLock.tryTake(folder)).isEmpty();
    }
  }
}
