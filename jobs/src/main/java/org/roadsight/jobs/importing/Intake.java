package org.roadsight.jobs.importing;

import java.util.List;
import java.util.Optional;
import org.roadsight.core.files.Sha256;
import org.roadsight.core.picture.Picture;
import org.roadsight.data.scene.Zone;
import org.roadsight.data.workspace.PictureStore;
import org.roadsight.jobs.redaction.FrameGate;
import org.roadsight.vision.decoding.CleanCopy;
import org.roadsight.vision.quality.Luma;
import org.roadsight.vision.quality.Sketch;

/**
 * The one way by which pixels enter a workspace. It needs no database, and any number of threads
 * may use it.
 */
final class Intake {
  /**
   * A stored picture. All of it is taken from the pixels as they were stored.
   *
   * @param revealed as in {@link FrameGate.Passed}
   */
  record Admitted(Pixels pixels, Sketch sketch, boolean revealed) {}

  private final PictureStore store;
  private final FrameGate gate;

  Intake(PictureStore store, FrameGate gate) {
    this.store = store;
    this.gate = gate;
  }

  /**
   * What only the original can give: text in zones to keep. If it changes, a picture is admitted
   * anew. Stricter options are met from the stored picture.
   */
  static String settings(List<Zone> zones) {
    List<Zone> kept = zones.stream().filter(it -> it.kind() == Zone.Kind.KEEP).toList();
    return kept.isEmpty() ? "" : Sha256.ofValue(kept);
  }

  /** {@code luma} is that of the shot's picture. */
  Admitted admit(Shot shot, Luma luma) {
    List<Zone> zones = shot.zones();
    Picture picture = shot.picture();
    FrameGate.Passed passed =
        switch (shot) {
          case Shot.Still still ->
              gate.pass(picture, still.original()::cleanCopy, zones, _ -> Optional.empty());
          case Shot.Filmed filmed ->
              gate.pass(picture, () -> CleanCopy.jpeg(picture), zones, filmed.neighbours());
        };
    CleanCopy copy = passed.copy();
    Picture stored = copy.picture();
    store.put(stored.hash(), copy.extension(), copy.file().array());
    Luma storedLuma = stored.equals(shot.picture()) ? luma : Luma.of(stored);
    return new Admitted(
        new Pixels(stored.hash(), stored.width(), stored.height(), storedLuma.brightness()),
        Sketch.of(storedLuma),
        passed.revealed());
  }
}
