package org.roadsight.jobs.status;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class LiveStatusTest {
  @Test
  @Timeout(60)
  void thoseWhoComeDuringACountShareTheNextOne(@TempDir Path folder) throws InterruptedException {
    var begun = new Semaphore(0);
    var allowed = new Semaphore(0);
    try (var live =
        new LiveStatus(
            () -> {
              begun.release();
              allowed.acquireUninterruptibly();
              return Status.of(folder);
            })) {
      var early = live.current();
      begun.acquire();
      var late = live.current();
      var later = live.current();

      allowed.release();
      var first = early.join();
      assertThat(live.last()).containsSame(first);
      assertThat(late).isNotDone();
      allowed.release();
      assertThat(late.join()).isSameAs(later.join()).isNotSameAs(first);
    }
  }
}
