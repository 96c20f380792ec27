package org.roadsight.data.scene;

import static java.util.Objects.requireNonNullElse;

import java.time.LocalDateTime;
import org.jspecify.annotations.Nullable;

/**
 * One stored picture.
 *
 * @param id permanent, and the same in any workspace that imports the same source
 * @param pixelHash the revision of its pixels
 * @param source the name of the source that it came from
 * @param file its path within the source, with forward slashes
 * @param camera its camera or recording; one name is one camera in all sources
 * @param time the local time at the camera
 * @param publishedSide its side in a published split, which takes precedence over its camera's
 */
public record Frame(
    String id,
    String pixelHash,
    String source,
    String file,
    @Nullable String camera,
    @Nullable LocalDateTime time,
    int width,
    int height,
    @Nullable Side publishedSide) {
  /** What it is split and clustered by: its camera, or itself when it has none. */
  public String cluster() {
    return requireNonNullElse(camera, id);
  }

  public Frame withCamera(String newCamera) {
    return new Frame(id, pixelHash, source, file, newCamera, time, width, height, publishedSide);
  }
}
