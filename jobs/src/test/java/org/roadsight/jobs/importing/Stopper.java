package org.roadsight.jobs.importing;

import java.util.concurrent.CancellationException;
import org.roadsight.core.progress.Progress;

/** Cancels a job once so many units of one kind of work are done. */
record Stopper(String work, long units) implements Progress {
  @Override
  public void note(String sentence) {}

  @Override
  public Meter start(String started, long total) {
    long[] done = {0};
    return more -> {
      done[0] += more;
      if (started.equals(work) && done[0] >= units) {
        throw new CancellationException();
      }
    };
  }
}
