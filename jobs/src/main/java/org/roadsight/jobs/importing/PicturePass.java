package org.roadsight.jobs.importing;

import java.nio.file.Path;
import java.util.List;
import org.roadsight.data.scene.Zone;
import org.roadsight.jobs.stages.Sink;
import org.roadsight.jobs.stages.Stage;
import org.roadsight.jobs.stages.Worker;
import org.roadsight.vision.decoding.Original;
import org.roadsight.vision.decoding.PictureFiles;
import org.roadsight.vision.decoding.UnreadablePictureException;
import org.roadsight.vision.quality.Luma;

/** Opens picture files on all cores, and stores those that show a road. */
record PicturePass(Inspector inspector) implements Worker<PicturePass.Pending, PicturePass.Batch> {
  /** {@code accepted} is as for {@link Inspector#inspect}. */
  record Pending(PlannedFrame planned, List<Zone> zones, Stamp stamp, boolean accepted) {}

  record Batch(List<Outcome> outcomes) {}

  record Elsewhere(Entrance entrance, Path example) implements Stage<Pending, Batch> {
    @Override
    public Path workspace() {
      return entrance.workspace();
    }

    @Override
    public List<Path> inputs() {
      return entrance.inputs(example);
    }

    @Override
    public Worker<Pending, Batch> open(int threads) {
      return entrance.open(PicturePass::new);
    }
  }

  @Override
  public void work(List<Pending> pictures, Sink<Batch> sink) {
    Batches.map(pictures, this::open, outcomes -> sink.accept(new Batch(outcomes)));
  }

  private Outcome open(Pending picture) {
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
