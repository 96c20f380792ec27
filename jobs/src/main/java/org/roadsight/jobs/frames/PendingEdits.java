package org.roadsight.jobs.frames;

import java.time.Duration;
import java.util.concurrent.CancellationException;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.workspace.Workspace;

/** Keeps a picture that someone has masked in the console from being read or exported unmasked. */
public final class PendingEdits {
  private static final Duration TO_THE_END = Duration.ofDays(365);

  private PendingEdits() {}

  /** Returns the workspace once every edit has reached its frames, or else fails. */
  public static Workspace applied(Workspace workspace, Progress progress) {
    if (workspace.edits().unapplied().isEmpty()) {
      return workspace;
    }
    try (var retouching = new Retouching(workspace, progress)) {
      resume(retouching);
      if (!retouching.finishes(TO_THE_END)) {
        throw new RoadsightException(
            "An edit from the console has not reached the frames, so they may lack a mask. "
                + retouching.failure().orElse("Run the command again."));
      }
      return workspace;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("Stopped.");
    }
  }

  private static void resume(Retouching retouching) {
    try {
      retouching.resume();
    } catch (RoadsightException locked) {
      throw new RoadsightException(
          "An edit from the console has yet to reach the frames, and the console or an import is writing to them. Run the command again when that has ended.",
          locked);
    }
  }
}
