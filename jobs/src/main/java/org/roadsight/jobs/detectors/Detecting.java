package org.roadsight.jobs.detectors;

import java.nio.file.Path;
import java.util.List;
import org.roadsight.core.detection.Detector;
import org.roadsight.core.detection.Findings;
import org.roadsight.data.scene.Taxonomy;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.engine.detection.LearnedDetector;
import org.roadsight.engine.tensor.Backend;
import org.roadsight.engine.tensor.Device;
import org.roadsight.engine.tensor.Precision;
import org.roadsight.jobs.stages.Sink;
import org.roadsight.jobs.stages.Stage;
import org.roadsight.jobs.stages.Worker;
import org.roadsight.vision.decoding.PictureFiles;

/** Shows picture files to a detector, one after another. Closing it closes the detector. */
public record Detecting(Detector detector) implements Worker<Path, Findings> {
  /** A detector that was trained here. */
  public record Learned(Path workspace, Path weights, Device device, Precision precision)
      implements Stage<Path, Findings> {
    @Override
    public List<Path> inputs() {
      return List.of(weights);
    }

    @Override
    public Worker<Path, Findings> open(int threads) {
      return new Detecting(LearnedDetector.open(weights, new Backend(device, precision, threads)));
    }
  }

  /** What {@link Pretrained#locate} found, in the names of the workspace's taxonomy. */
  public record General(Path workspace, Path model, Device device, Precision precision)
      implements Stage<Path, Findings> {
    @Override
    public List<Path> inputs() {
      return List.of(model);
    }

    @Override
    public Worker<Path, Findings> open(int threads) {
      Taxonomy taxonomy = Taxonomy.read(Workspace.resource(workspace, Taxonomy.FILE));
      return new Detecting(
          Pretrained.open(model, () -> new Backend(device, precision, threads), threads, taxonomy));
    }
  }

  @Override
  public void work(List<Path> pictures, Sink<Findings> sink) {
    for (int i = 0; i < pictures.size() && sink.wantsMore(); i++) {
      sink.accept(detector.detect(PictureFiles.read(pictures.get(i))));
    }
  }

  @Override
  public void close() {
    detector.close();
  }
}
