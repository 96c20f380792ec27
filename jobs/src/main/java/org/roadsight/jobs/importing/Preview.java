package org.roadsight.jobs.importing;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.roadsight.data.workspace.SetAside;

/**
 * What an import would find, going by names, label files and a glimpse of each new camera.
 *
 * @param frames the pictures. How many frames the videos give shows only when they are read.
 * @param boxes by class of the taxonomy, with all the labelled frames of videos
 * @param setAside the files whose labels cannot be used
 * @param problems what would stop the import
 */
public record Preview(
    int frames,
    int videos,
    int cameras,
    List<CameraMatch> matches,
    List<ClassUse> classes,
    Map<String, Integer> boxes,
    List<SetAside> setAside,
    List<String> problems) {
  /**
   * A class as the labels spell it.
   *
   * @param meaning as for {@code --map}; null if it has none yet
   */
  public record ClassUse(String name, @Nullable String meaning, int boxes, int tags) {}
}
