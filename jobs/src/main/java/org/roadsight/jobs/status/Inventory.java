package org.roadsight.jobs.status;

import java.util.Map;
import org.roadsight.data.workspace.FrameTally;

/**
 * The frames and labels in a workspace, counted.
 *
 * @param sources frames by source
 * @param boxes boxes by class
 * @param tags frames by what is said of the whole frame, spelt as for {@code --tag}
 */
public record Inventory(
    int frames,
    int cameras,
    Map<String, Integer> sources,
    Map<String, Integer> boxes,
    Map<String, Integer> tags) {
  static final Inventory EMPTY = new Inventory(0, 0, Map.of(), Map.of(), Map.of());

  static Inventory of(FrameTally.Counts counts) {
    int frames = counts.sources().values().stream().mapToInt(Integer::intValue).sum();
    return new Inventory(frames, counts.cameras(), counts.sources(), counts.boxes(), counts.tags());
  }
}
