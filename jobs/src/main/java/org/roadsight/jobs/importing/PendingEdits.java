package org.roadsight.jobs.importing;

import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.roadsight.core.FolderLock;
import org.roadsight.core.picture.Box;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.scene.Camera;
import org.roadsight.data.scene.Zone;
import org.roadsight.data.workspace.Edit;
import org.roadsight.data.workspace.PictureStore;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.jobs.redaction.Gate;
import org.roadsight.jobs.redaction.MaskFiles;
import org.roadsight.jobs.redaction.Remasking;

/**
 * Masks and camera edits that a person has made, and that have yet to reach the stored frames.
 * Every job finishes them before it reads a picture, so none sees what was to be masked.
 */
public record PendingEdits(Workspace workspace, Progress progress) {
  private static final Duration POLL = Duration.ofMillis(100);

  /** Waits for a console that is applying them, and takes over from one that was killed. */
  public void finish() {
    while (!workspace.edits().unapplied().isEmpty()) {
      Optional<FolderLock> free = FolderLock.tryTake(PictureStore.in(workspace.folder()).folder());
      if (free.isPresent()) {
        try (var _ = free.get()) {
          applyAll();
        }
      } else {
        pause();
      }
    }
  }

  /** The caller must hold the frames' lock. Returns whether pictures may have changed. */
  public boolean apply(Edit edit) {
    var remasking = new Remasking(workspace, progress);
    boolean masks = true;
    if (edit.kind() == Edit.Kind.MASK) {
      tidyAfter(remasking.add(edit.subject(), List.of(edit.after(Box[].class).orElseThrow())));
    } else {
      CameraImport.passOnRoadType(workspace, edit.subject());
      masks = !redacting(edit.before(Camera.class)).equals(redacting(edit.after(Camera.class)));
      if (masks) {
        tidyAfter(remasking.run(Gate.none(), it -> edit.subject().equals(it.camera())));
      }
    }
    workspace.edits().markApplied(edit);
    return masks;
  }

  /** Its contact sheets link to the pictures by hash. */
  public void renewAudit() {
    if (Files.exists(workspace.reports().resolve("redaction"))) {
      var _ = new MaskFiles(workspace).audit();
    }
  }

  /** The caller must hold the frames' lock. */
  void applyAll() {
    boolean masked = false;
    for (Edit edit : workspace.edits().unapplied()) {
      masked |= apply(edit);
    }
    if (masked) {
      renewAudit();
    }
  }

  /** With nothing left to mask, an attempt that was killed may still have left old pictures. */
  private void tidyAfter(int changed) {
    if (changed == 0) {
      workspace.removals().sweep();
    }
  }

  private static List<Zone> redacting(Optional<Camera> camera) {
    return camera.stream()
        .flatMap(it -> it.zones().stream())
        .filter(zone -> zone.kind() == Zone.Kind.MASK || zone.kind() == Zone.Kind.KEEP)
        .toList();
  }

  private static void pause() {
    try {
      Thread.sleep(POLL);
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
      throw new CancellationException("Stopped.");
    }
  }
}
