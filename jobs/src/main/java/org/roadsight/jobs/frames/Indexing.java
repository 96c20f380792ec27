package org.roadsight.jobs.frames;

import java.time.Duration;
import org.roadsight.data.scene.Taxonomy;
import org.roadsight.data.workspace.Workspace;

/** Keeps the workspace's catalogue up with what the console and the command line change. */
public final class Indexing implements AutoCloseable {
  private static final int FRAMES_PER_WRITE = 500;

  /** SQLite does not queue writers, so one that waits needs a gap to get its turn. */
  private static final Duration GAP = Duration.ofMillis(25);

  private static final Duration PATIENCE = Duration.ofSeconds(5);

  private final Workspace workspace;
  private final Chore chore = new Chore(this::run);

  public Indexing(Workspace workspace) {
    this.workspace = workspace;
  }

  /** Starts to catch up, on a thread. */
  public void begin() {
    if (workspace.catalogue().outdated() > 0) {
      chore.ask();
    }
  }

  /** Waits if only a few frames have changed. Returns how many are still left to the thread. */
  public int catchUp() throws InterruptedException {
    int outdated = workspace.catalogue().outdated();
    if (outdated == 0) {
      return 0;
    }
    Duration patience = outdated <= FRAMES_PER_WRITE ? PATIENCE : Duration.ZERO;
    if (!chore.isBusy()) {
      var _ = chore.endsWithin(Duration.ZERO); // reports the last run, if it failed
    }
    chore.ask();
    return chore.endsWithin(patience) ? 0 : outdated;
  }

  @Override
  public void close() {
    chore.close();
  }

  private void run() {
    Taxonomy taxonomy = workspace.taxonomy();
    try {
      while (workspace.catalogue().update(taxonomy, FRAMES_PER_WRITE) == FRAMES_PER_WRITE) {
        Thread.sleep(GAP);
      }
    } catch (InterruptedException closed) {
      Thread.currentThread().interrupt();
    }
  }
}
