package org.roadsight.jobs.detectors;

import com.google.common.collect.Sets;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.roadsight.core.files.RecordFile;
import org.roadsight.data.samples.Dataset;
import org.roadsight.data.samples.DatasetFrame;
import org.roadsight.data.scene.Side;
import org.roadsight.data.workspace.DatasetStore;

/**
 * The pixel hashes of all that the weights in a folder were trained on. An import can move frames
 * to another side, so only this tells whether the weights have seen a test frame.
 */
public record LearntPictures(Path folder) {
  public Set<String> read() {
    return file().read().map(hashes -> Set.copyOf(List.of(hashes))).orElse(Set.of());
  }

  public void write(Set<String> pixelHashes) {
    file().write(pixelHashes.stream().sorted().toArray(String[]::new));
  }

  /**
   * The pictures of a held-out side that nothing may have learnt. That leaves out any which the
   * training side has too, such as the card that every camera shows when it is off.
   */
  public static Set<String> forbidden(DatasetStore store, Dataset dataset, Side side) {
    return Sets.difference(hashes(store, dataset, side), hashes(store, dataset, Side.TRAIN));
  }

  private static Set<String> hashes(DatasetStore store, Dataset dataset, Side side) {
    return DatasetFrame.pictures(store.frames(dataset, side));
  }

  private RecordFile<String[]> file() {
    return new RecordFile<>(folder.resolve("pictures.json"), String[].class);
  }
}
