package org.roadsight.jobs.importing;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.roadsight.data.scene.Side;

/**
 * A picture that a published dataset names.
 *
 * @param file what it is called within its source, with forward slashes
 */
public record ListedPicture(
    Path picture, String file, @Nullable String camera, @Nullable Side side) {
  PlannedFrame planned() {
    return new PlannedFrame(picture, file, camera, null, side, List.of(), Map.of(), "");
  }
}
