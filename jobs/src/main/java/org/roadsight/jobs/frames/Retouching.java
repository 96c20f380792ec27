package org.roadsight.jobs.frames;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.FolderLock;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.picture.Box;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.cameras.CameraFacts;
import org.roadsight.data.scene.Camera;
import org.roadsight.data.workspace.Edit;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.jobs.importing.PendingEdits;

/**
 * Edits that must reach the stored frames: a person's masks, and a camera's facts and zones.
 *
 * <ul>
 *   <li>An edit is stored at once and applied on a thread. If that is cut short, {@link #resume} or
 *       the next job finishes it.
 *   <li>It holds the frames' lock until then, so no import works from the old facts or pixels.
 *       While an import runs, edits are refused.
 * </ul>
 */
public final class Retouching implements AutoCloseable {
  private final Workspace workspace;
  private final PendingEdits pending;
  private final Chore applying = new Chore(this::applyAll);
  private final Chore auditing;
  private @Nullable FolderLock lock;
  private int asked;
  private volatile @Nullable String failure;

  public Retouching(Workspace workspace, Progress progress) {
    this.workspace = workspace;
    this.pending = new PendingEdits(workspace, progress);
    this.auditing = new Chore(pending::renewAudit);
  }

  /** Masks parts of a frame for good, in its picture and in all that was made from it. */
  public void mask(String frameId, List<Box> parts, String author) {
    if (parts.isEmpty() || parts.stream().anyMatch(box -> box.area() == 0)) {
      throw new RoadsightException("Draw a box over each face or plate that is to be masked.");
    }
    underLock(() -> workspace.edits().mask(frameId, parts, author));
  }

  public void describe(Camera camera, String revision, String author) {
    underLock(() -> workspace.edits().describe(CameraFacts.checked(camera), revision, author));
  }

  /** For an edit of a camera. What its zones have masked stays masked. */
  public void undo(Edit edit, String author) {
    underLock(() -> workspace.edits().undo(edit, author));
  }

  /** Goes on with edits that a stop or a failure has left unapplied. */
  public void resume() {
    if (!workspace.edits().unapplied().isEmpty()) {
      underLock(() -> {});
    }
  }

  /** Waits at most so long, and says whether every edit has reached the frames. */
  public boolean finishes(Duration patience) throws InterruptedException {
    return applying.endsWithin(patience) && workspace.edits().unapplied().isEmpty();
  }

  public boolean isBusy() {
    return applying.isBusy();
  }

  /** Why the last attempt left an edit unapplied. */
  public Optional<String> failure() {
    return Optional.ofNullable(failure);
  }

  @Override
  public void close() {
    applying.close();
    auditing.close();
    unlock();
  }

  private synchronized void underLock(Runnable edit) {
    if (lock == null) {
      lock = workspace.frames().lock();
    }
    try {
      edit.run();
    } finally {
      asked++;
      applying.ask();
    }
  }

  private void applyAll() {
    int answered = asked();
    failure = null;
    try {
      for (Edit edit : workspace.edits().unapplied()) {
        try {
          if (pending.apply(edit)) {
            auditing.ask();
          }
        } catch (RuntimeException e) {
          failure = String.valueOf(e.getMessage());
        }
      }
    } finally {
      unlockUnlessAskedSince(answered);
    }
  }

  private synchronized int asked() {
    return asked;
  }

  private synchronized void unlockUnlessAskedSince(int answered) {
    if (asked == answered) {
      unlock();
    }
  }

  private synchronized void unlock() {
    if (lock != null) {
      lock.close();
      lock = null;
    }
  }
}
