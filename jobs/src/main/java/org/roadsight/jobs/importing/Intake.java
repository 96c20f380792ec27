package org.roadsight.jobs.importing;

import org.jspecify.annotations.Nullable;
import org.roadsight.core.picture.Picture;
import org.roadsight.data.scene.Camera;
import org.roadsight.data.workspace.FrameStore;
import org.roadsight.vision.decoding.CleanCopy;
import org.roadsight.vision.quality.Luma;
import org.roadsight.vision.quality.Sketch;

/**
 * The one way by which pixels enter a workspace. It needs no database, and any number of threads
 * may use it.
 */
final class Intake {
  /** A stored picture. All of it is taken from the pixels as they were stored. */
  record Admitted(Pixels pixels, Sketch sketch) {}

  private final FrameStore store;
  private final Redaction redaction;

  Intake(FrameStore store, Redaction redaction) {
    this.store = store;
    this.redaction = redaction;
  }

  /** All that decides a stored picture besides its original. If it changes, it is admitted anew. */
  String settings(@Nullable Camera camera) {
    return redaction.toString();
  }

  /** {@code luma} is that of the shot's picture. */
  Admitted admit(Shot shot, Luma luma) {
    CleanCopy copy =
        switch (shot) {
          case Shot.Still still -> still.original().cleanCopy();
          case Shot.Filmed filmed -> CleanCopy.jpeg(filmed.picture());
        };
    Picture stored = copy.picture();
    store.putPicture(stored.hash(), copy.extension(), copy.file().array());
    Luma storedLuma = stored.equals(shot.picture()) ? luma : Luma.of(stored);
    return new Admitted(
        new Pixels(stored.hash(), stored.width(), stored.height(), storedLuma.brightness()),
        Sketch.of(storedLuma));
  }
}
