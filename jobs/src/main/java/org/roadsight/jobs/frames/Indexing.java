package org.roadsight.jobs.frames;

import java.time.Duration;
import org.roadsight.data.scene.Taxonomy;
import org.roadsight.data.workspace.Workspace;

/** Keeps the workspace's catalogue up with what the console and the command line change. */
public final class Indexing implements AutoCloseable {
  private static final int FRAMES_PER_WRITE = 500;

  /** SQLite does not queue writers, so one that waits needs a gap to get its turn. */
  private static final Duration GAP = Duration.ofMillis(25);

  private final Workspace workspace;
  private final Chore chore = new Chore(this::run);

  public Indexing(Workspace workspace) {
    this.workspace = workspace;
  }

  /** Catches up. Returns how many frames are still left to a thread after this time. */
  public int catchUp(Duration patience) throws InterruptedException {
    if (workspace.catalogue().outdated() == 0) {
      return 0;
    }
    chore.ask();
    return chore.endsWithin(patience) ? 0 : workspace.catalogue().outdated();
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
