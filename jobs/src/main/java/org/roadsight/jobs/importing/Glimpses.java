package org.roadsight.jobs.importing;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.roadsight.data.formats.FootageKind;
import org.roadsight.vision.decoding.PictureFiles;
import org.roadsight.vision.decoding.UnreadablePictureException;
import org.roadsight.vision.quality.Fault;
import org.roadsight.vision.quality.Luma;
import org.roadsight.vision.quality.Sketch;
import org.roadsight.vision.quality.View;
import org.roadsight.vision.video.VideoReader;

/** A camera's view, from a few of its files. Nothing is stored. */
final class Glimpses {
  private static final int FILES = 6;
  private static final int SECONDS_OF_VIDEO = 4;

  private Glimpses() {}

  static View view(List<Path> files) {
    int count = Math.min(FILES, files.size());
    return View.of(
        IntStream.range(0, count)
            .parallel()
            .mapToObj(i -> files.get((int) ((long) i * files.size() / count)))
            .flatMap(file -> frames(file).stream())
            // All of a network's cameras show the same card when they are offline.
            .filter(luma -> !luma.isTooSmallToJudge() && Fault.in(luma).isEmpty())
            .map(Sketch::of)
            .toList());
  }

  private static List<Luma> frames(Path file) {
    try {
      return FootageKind.of(file) == FootageKind.VIDEO
          ? firstSeconds(file)
          : List.of(Luma.of(PictureFiles.readOriginal(file).picture()));
    } catch (UnreadablePictureException _) {
      // The import itself sets it aside, with the reason.
      return List.of();
    }
  }

  private static List<Luma> firstSeconds(Path file) {
    List<Luma> frames = new ArrayList<>();
    try (VideoReader reader = VideoReader.open(file)) {
      while (frames.size() < SECONDS_OF_VIDEO && reader.next()) {
        if (reader.seconds() >= frames.size()) {
          frames.add(Luma.of(reader.picture()));
        }
      }
    }
    return frames;
  }
}
