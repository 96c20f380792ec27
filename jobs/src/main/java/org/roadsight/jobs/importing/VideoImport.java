package org.roadsight.jobs.importing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.scene.Camera;
import org.roadsight.data.scene.Frame;
import org.roadsight.data.scene.Zone;
import org.roadsight.data.workspace.SetAside;
import org.roadsight.data.workspace.StoredFrame;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.vision.decoding.UnreadablePictureException;

/**
 * Brings in the videos of one source. One that was read to its end with the same options is not
 * opened again. With other options, frames that are no longer chosen leave, unless in review.
 */
final class VideoImport {
  private static final int STEPS_PER_VIDEO = 100;

  private final Workspace workspace;
  private final Ledger ledger;
  private final Inspector inspector;
  private final FootageOptions options;
  private final Map<String, List<SetAside>> earlierSetAside;
  private final Map<String, String> finished;

  private int unchanged;
  private int removed;

  VideoImport(
      Workspace workspace,
      Ledger ledger,
      Inspector inspector,
      FootageOptions options,
      List<SetAside> earlier) {
    this.workspace = workspace;
    this.ledger = ledger;
    this.inspector = inspector;
    this.options = options;
    this.earlierSetAside =
        earlier.stream().collect(groupingBy(it -> KnownFrames.original(it.file())));
    this.finished = workspace.sources().finishedVideos(inspector.source());
  }

  void run(
      List<PlannedVideo> videos,
      Function<PlannedFrame, @Nullable Camera> cameras,
      Progress progress) {
    if (videos.isEmpty()) {
      return;
    }
    try (Progress.Meter meter =
        progress.start("Reading videos", (long) STEPS_PER_VIDEO * videos.size())) {
      for (PlannedVideo video : videos) {
        long[] shown = {0};
        DoubleConsumer done =
            share -> {
              long steps = (long) (share * STEPS_PER_VIDEO) - shown[0];
              shown[0] += steps;
              meter.advance(steps);
            };
        bringIn(video, cameras.apply(video.whole()), done);
        done.accept(1);
      }
    }
    if (unchanged > 0) {
      progress.note(
          "%s of video showed nothing new. To take such frames too, add --keep unchanged.",
          Wording.count(unchanged, "frame", "frames"));
    }
    if (removed > 0) {
      progress.note(
          "Removed %s of video that these options no longer choose.",
          Wording.count(removed, "frame", "frames"));
    }
  }

  private void bringIn(PlannedVideo video, @Nullable Camera camera, DoubleConsumer done) {
    String file = video.whole().file();
    Stamp stamp = Stamp.of(video.whole().picture(), inspector.intake().settings(camera));
    String choice = choice(video, camera, stamp);
    Map<Integer, StoredFrame> known = ledger.known().in(file);
    if (choice.equals(finished.get(file))
        && known.values().stream().allMatch(it -> ledger.isCurrent(it, stamp))) {
      known.forEach(
          (index, stored) ->
              ledger.holdIfCurrent(
                  video.at(index).orElse(video.bare()).inVideo(index, frame(stored).time()),
                  stamp));
      earlierSetAside
          .getOrDefault(file, List.of())
          .forEach(it -> ledger.setAside().put(it.file(), it.reason()));
      return;
    }
    Set<Integer> required =
        known.entrySet().stream()
            .filter(it -> ledger.isInReview(frame(it.getValue())))
            .map(Map.Entry::getKey)
            .collect(toSet());
    workspace.sources().reopenVideo(inspector.source(), file);
    try {
      unchanged +=
          new VideoPass(video, camera, stamp, required, options, inspector, ledger).run(done);
    } catch (UnreadablePictureException e) {
      ledger.setAside().put(file, e.reason());
      return;
    }
    // What a damaged video no longer gives may be the only copy left.
    List<String> unchosen =
        known.values().stream()
            .filter(it -> stamp.hasSameOriginalAs(it) || !ledger.setAside().containsKey(file))
            .map(VideoImport::frame)
            .filter(it -> !ledger.holds(it.file()) && !ledger.isInReview(it))
            .map(Frame::id)
            .toList();
    workspace.removals().removeFrames(unchosen);
    removed += unchosen.size();
    workspace.sources().finishVideo(inspector.source(), file, choice, ledger.setAsideIn(file));
  }

  /** A hash of all that decides which frames are chosen. */
  private String choice(PlannedVideo video, @Nullable Camera camera, Stamp stamp) {
    List<Zone> ignored = camera == null ? List.of() : camera.zones(Zone.Kind.IGNORE);
    Hasher hasher = Hashing.sha256().newHasher();
    hasher.putString(
        List.of(stamp, options.every(), options.keep(), ignored, inspector.drawn()).toString(),
        UTF_8);
    video
        .labelled()
        .forEach((index, it) -> hasher.putString(index + " " + PlannedVideo.gist(it), UTF_8));
    return hasher.hash().toString();
  }

  private static Frame frame(StoredFrame stored) {
    return stored.scene().frame();
  }
}
