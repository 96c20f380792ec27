package org.roadsight.jobs.importing;

import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import org.roadsight.core.picture.Picture;
import org.roadsight.data.scene.Zone;
import org.roadsight.vision.decoding.Original;
import org.roadsight.vision.video.VideoReader;

/** A picture on its way into the workspace, as it was taken. */
sealed interface Shot {
  Picture picture();

  /** Those of its camera. */
  List<Zone> zones();

  /** A picture file. */
  record Still(Original original, List<Zone> zones) implements Shot {
    @Override
    public Picture picture() {
      return original.picture();
    }
  }

  /**
   * A frame of a video.
   *
   * @param neighbours as {@link VideoReader#neighbour}; valid only while the shot is admitted
   */
  record Filmed(
      Picture picture,
      List<Zone> zones,
      int index,
      double framesPerSecond,
      IntFunction<Optional<Picture>> neighbours)
      implements Shot {}
}
