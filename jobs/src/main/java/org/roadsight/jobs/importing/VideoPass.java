package org.roadsight.jobs.importing;

import java.time.Duration;
import java.time.LocalDateTime;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.picture.Picture;
import org.roadsight.jobs.stages.Sink;
import org.roadsight.jobs.stages.Worker;
import org.roadsight.vision.decoding.UnreadablePictureException;
import org.roadsight.vision.quality.Luma;
import org.roadsight.vision.video.VideoReader;

/**
 * Reads one video from start to end, and stores the frames that it chooses. Run again, it chooses
 * the same ones and stores only those that are missing.
 */
record VideoPass(PendingVideo pending, Inspector inspector, Sink<VideoPass.News> sink) {

  /** Stated lengths are often a little off, and may be those of the sound. */
  private static final double SLACK_SECONDS = 2;

  /** What a pass reports. The last is always {@link Ended} or {@link Failed}. */
  sealed interface News {}

  record Took(Outcome outcome) implements News {}

  /** One more hundredth of the video has been read. */
  record Advanced() implements News {}

  /** {@code unchanged} frames were passed over. */
  record Ended(int unchanged) implements News {}

  record Failed(String reason) implements News {}

  /** One video after another. */
  record Series(Entrance entrance) implements Pass<PendingVideo, News> {
    @Override
    public Worker<PendingVideo, News> by(Inspector inspector) {
      return (videos, sink) -> videos.forEach(it -> new VideoPass(it, inspector, sink).run());
    }
  }

  private void run() {
    try {
      sink.accept(new Ended(read()));
    } catch (UnreadablePictureException e) {
      sink.accept(new Failed(e.reason()));
    }
  }

  private int read() {
    PlannedVideo video = pending.video();
    Set<Integer> required = pending.required();
    var thinning = new Thinning(pending.every(), pending.ignored());
    int percent = 0;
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
              || inspector.keep().takes(Keep.UNCHANGED, inspector.source(), planned.file())) {
            sink.accept(new Took(take(planned, picture, luma, reader)));
          } else {
            unchanged++;
          }
        }
        double share = Math.min(1, reader.seconds() / Math.max(1, reader.statedSeconds()));
        for (; percent + 1 <= 100 * share; percent++) {
          sink.accept(new Advanced());
        }
      } while (reader.next());
      loss(reader, damaged)
          .ifPresent(reason -> sink.accept(new Took(new Outcome.Refused(file(), reason))));
    }
    return unchanged;
  }

  private Outcome take(PlannedFrame planned, Picture picture, Luma luma, VideoReader reader) {
    int index = reader.index();
    if (pending.current().contains(index)) {
      return new Outcome.Current(planned, pending.stamp());
    }
    var shot =
        new Shot.Filmed(
            picture, pending.zones(), index, reader.framesPerSecond(), reader::neighbour);
    return inspector.inspect(
        shot, luma, planned, pending.stamp(), pending.accepted().contains(index));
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
    int beyond = pending.video().labelled().tailMap(reader.index(), false).size();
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
    LocalDateTime start = pending.video().whole().time();
    return start == null
        ? null
        : start.plus(Duration.ofMillis(Math.round(1000 * reader.seconds())));
  }

  private String file() {
    return pending.file();
  }
}
