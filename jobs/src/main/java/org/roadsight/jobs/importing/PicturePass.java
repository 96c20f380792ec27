package org.roadsight.jobs.importing;

import java.util.List;
import org.roadsight.data.scene.Zone;
import org.roadsight.jobs.stages.Worker;
import org.roadsight.vision.decoding.Original;
import org.roadsight.vision.decoding.PictureFiles;
import org.roadsight.vision.decoding.UnreadablePictureException;
import org.roadsight.vision.quality.Luma;

/** Opens picture files on all cores, and stores those that show a road. */
record PicturePass(Entrance entrance) implements Pass<PicturePass.Pending, PicturePass.Batch> {
  /** {@code accepted} is as for {@link Inspector#inspect}. */
  record Pending(PlannedFrame planned, List<Zone> zones, Stamp stamp, boolean accepted) {}

  record Batch(List<Outcome> outcomes) {}

  @Override
  public Worker<Pending, Batch> by(Inspector inspector) {
    return (pictures, sink) ->
        Batches.map(
            pictures, it -> open(it, inspector), outcomes -> sink.accept(new Batch(outcomes)));
  }

  private static Outcome open(Pending picture, Inspector inspector) {
    PlannedFrame planned = picture.planned();
    try {
      Original original = PictureFiles.readOriginal(planned.picture());
      return inspector.inspect(
          new Shot.Still(original, picture.zones()),
          Luma.of(original.picture()),
          planned,
          picture.stamp(),
          picture.accepted());
    } catch (UnreadablePictureException e) {
      return new Outcome.Refused(planned.file(), e.reason());
    }
  }
}
