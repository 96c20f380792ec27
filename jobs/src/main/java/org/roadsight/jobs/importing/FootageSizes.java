package org.roadsight.jobs.importing;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.roadsight.core.picture.Size;
import org.roadsight.data.formats.FootageKind;
import org.roadsight.vision.decoding.UnreadablePictureException;
import org.roadsight.vision.decoding.UprightSize;
import org.roadsight.vision.video.VideoReader;

/** The upright size of a picture or video, if it can be read. A video is opened only once. */
final class FootageSizes implements Function<Path, Optional<Size>> {
  private final Map<Path, Optional<Size>> videos = new HashMap<>();

  @Override
  public Optional<Size> apply(Path file) {
    return FootageKind.of(file) == FootageKind.VIDEO
        ? videos.computeIfAbsent(file, FootageSizes::ofFirstFrame)
        : UprightSize.of(file);
  }

  private static Optional<Size> ofFirstFrame(Path video) {
    try (VideoReader reader = VideoReader.open(video)) {
      return reader.next() ? Optional.of(reader.picture().size()) : Optional.empty();
    } catch (UnreadablePictureException _) {
      // The import itself sets it aside, with the reason.
      return Optional.empty();
    }
  }
}
