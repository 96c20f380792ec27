package org.roadsight.jobs.importing;

import java.time.Duration;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.picture.Picture;
import org.roadsight.data.scene.Camera;
import org.roadsight.data.scene.Zone;
import org.roadsight.vision.decoding.UnreadablePictureException;
import org.roadsight.vision.quality.Luma;
import org.roadsight.vision.video.VideoReader;

/**
 * Reads one video from start to end, and commits the frames that it chooses. Run again, it chooses
 * the same ones and stores only those that are missing.
 *
 * @param required the indexes of frames that are taken whether or not they are chosen
 */
record VideoPass(
    PlannedVideo video,
    @Nullable Camera camera,
    Stamp stamp,
    Set<Integer> required,
    FootageOptions options,
    Inspector inspector,
    Ledger ledger) {
  private static final int FRAMES_PER_COMMIT = 16;

  /** Stated lengths are often a little off, and may be those of the sound. */
  private static final double SLACK_SECONDS = 2;

  /** Returns how many frames it passed over as unchanged. {@code done} is told shares up to 1. */
  int run(DoubleConsumer done) {
    var thinning =
        new Thinning(options.every(), camera == null ? List.of() : camera.zones(Zone.Kind.IGNORE));
    List<Outcome> batch = new ArrayList<>();
    int unchanged = 0;
    int damaged = 0;
    try (VideoReader reader = VideoReader.open(video.whole().picture())) {
      if (!reader.next()) {
        throw new UnreadablePictureException(file(), "none of its frames can be decoded");
      }
      do {
        int index = reader.index();
        Optional<PlannedFrame> entry = video.at(index).filter(_ -> !reader.isDamaged());
        damaged += reader.isDamaged() ? 1 : 0;
        boolean due = entry.isPresent() && thinning.isDue(reader.seconds());
        if (due || required.contains(index)) {
          PlannedFrame planned = entry.orElse(video.bare()).inVideo(index, time(reader));
          Picture picture = reader.picture();
          Luma luma = Luma.of(picture);
          if ((due && thinning.isNew(luma, planned))
              || required.contains(index)
              || options.keep().takes(Keep.UNCHANGED, inspector.source(), planned.file())) {
            take(planned, picture, luma, reader).ifPresent(batch::add);
          } else {
            unchanged++;
          }
        }
        if (batch.size() == FRAMES_PER_COMMIT) {
          ledger.commit(batch);
          batch.clear();
        }
        done.accept(Math.min(1, reader.seconds() / Math.max(1, reader.statedSeconds())));
      } while (reader.next());
      loss(reader, damaged).ifPresent(reason -> batch.add(new Outcome.Refused(file(), reason)));
    } finally {
      ledger.commit(batch);
    }
    return unchanged;
  }

  private Optional<Outcome> take(
      PlannedFrame planned, Picture picture, Luma luma, VideoReader reader) {
    if (ledger.holdIfCurrent(planned, stamp)) {
      return Optional.empty();
    }
    var shot =
        new Shot.Filmed(
            picture, camera, reader.index(), reader.framesPerSecond(), reader::neighbour);
    return Optional.of(
        inspector.inspect(shot, luma, planned, stamp, ledger.hasAccepted(planned.file(), stamp)));
  }

  /** What was lost of a video that has been read as far as it goes. */
  private Optional<String> loss(VideoReader reader, int damaged) {
    double read = reader.seconds() + 1 / reader.framesPerSecond();
    if (read < 0.95 * reader.statedSeconds() - SLACK_SECONDS) {
      return Optional.of(
          String.format(
              Locale.ROOT,
              "it is cut short: only the first %.0f of %.0f seconds were read",
              read,
              reader.statedSeconds()));
    }
    int beyond = video.labelled().tailMap(reader.index(), false).size();
    if (beyond > 0) {
      return Optional.of(
          "it ends at frame %d, and its labels go on for %s"
              .formatted(reader.index(), Wording.count(beyond, "frame", "frames")));
    }
    return damaged == 0
        ? Optional.empty()
        : Optional.of(
            Wording.count(damaged, "damaged frame was", "damaged frames were") + " passed over");
  }

  private @Nullable LocalDateTime time(VideoReader reader) {
    LocalDateTime start = video.whole().time();
    return start == null
        ? null
        : start.plus(Duration.ofMillis(Math.round(1000 * reader.seconds())));
  }

  private String file() {
    return video.whole().file();
  }
}
