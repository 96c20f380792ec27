package org.roadsight.data.scene;

import static com.google.common.base.Preconditions.checkArgument;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * A camera to watch. This comes from the camera file alone, and is never stored.
 *
 * @param source null if its frames are handed in, or if the file names none
 * @param every how often a picture is due
 * @param question what the operator wants to know of it, in plain words
 */
public record LiveCamera(
    Camera camera, @Nullable LiveAddress source, Duration every, @Nullable String question) {
  public LiveCamera {
    checkArgument(every.isPositive(), "a picture cannot be due every %s", every);
  }

  /** A camera whose frames are handed in. */
  public static LiveCamera of(Camera camera, Duration every) {
    return new LiveCamera(camera, null, every, null);
  }

  public String id() {
    return camera.id();
  }

  public LiveCamera with(Camera facts) {
    return new LiveCamera(facts, source, every, question);
  }
}
