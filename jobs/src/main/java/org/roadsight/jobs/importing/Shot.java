package org.roadsight.jobs.importing;

import java.util.Optional;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.picture.Picture;
import org.roadsight.data.scene.Camera;
import org.roadsight.vision.decoding.Original;
import org.roadsight.vision.video.VideoReader;

/** A picture on its way into the workspace, as it was taken. */
sealed interface Shot {
  Picture picture();

  /** Null if the picture stands alone. */
  @Nullable Camera camera();

  /** A picture file. */
  record Still(Original original, @Nullable Camera camera) implements Shot {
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
      @Nullable Camera camera,
      int index,
      double framesPerSecond,
      IntFunction<Optional<Picture>> neighbours)
      implements Shot {}
}
