package org.roadsight.jobs.importing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.groupingBy;

import com.google.common.collect.Maps;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.scene.Frame;
import org.roadsight.data.scene.Zone;
import org.roadsight.data.workspace.SetAside;
import org.roadsight.data.workspace.StoredFrame;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.jobs.stages.Sink;
import org.roadsight.jobs.stages.Worker;

/**
 * Brings in the videos of one source. One that was read to its end with the same options is not
 * opened again. With other options, frames that are no longer chosen leave, unless in review.
 */
final class VideoImport {
  private static final int STEPS_PER_VIDEO = 100;
  private static final int FRAMES_PER_COMMIT = 16;

  private final Workspace workspace;
  private final String source;
  private final SourcePlan plan;
  private final Ledger ledger;
  private final FootageOptions options;
  private final Map<String, List<SetAside>> earlierSetAside;
  private final Map<String, String> finished;
  private int unchanged;
  private int removed;

  VideoImport(
      Workspace workspace,
      String source,
      SourcePlan plan,
      Ledger ledger,
      FootageOptions options,
      List<SetAside> earlier) {
    this.workspace = workspace;
    this.source = source;
    this.plan = plan;
    this.ledger = ledger;
    this.options = options;
    this.earlierSetAside =
        earlier.stream().collect(groupingBy(it -> KnownFrames.original(it.file())));
    this.finished = workspace.sources().finishedVideos(source);
  }

  void run(
      Worker<PendingVideo, VideoPass.News> reader,
      Function<PlannedFrame, List<Zone>> zones,
      Progress progress) {
    List<PendingVideo> pending =
        plan.videos().stream()
            .map(it -> pending(it, zones.apply(it.whole())))
            .filter(it -> !holdIfFinished(it))
            .toList();
    if (pending.isEmpty()) {
      return;
    }
    try (Progress.Meter meter =
            progress.start("Reading videos", (long) STEPS_PER_VIDEO * pending.size());
        var clerk = new Clerk(pending, meter)) {
      reader.work(pending, clerk);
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

  private PendingVideo pending(PlannedVideo video, List<Zone> zones) {
    Stamp stamp = Stamp.of(video.whole().picture(), Intake.settings(zones));
    Map<Integer, StoredFrame> known = ledger.known().in(video.whole().file());
    return new PendingVideo(
        video,
        zones,
        stamp,
        options.every(),
        indexes(known, it -> ledger.isInReview(frame(it))),
        indexes(known, it -> ledger.isCurrent(it, stamp)),
        indexes(known, stamp::hasSameOriginalAs));
  }

  /** Holds its frames without opening it, if it was read to its end with these options. */
  private boolean holdIfFinished(PendingVideo pending) {
    PlannedVideo video = pending.video();
    Map<Integer, StoredFrame> known = ledger.known().in(pending.file());
    if (!choice(pending).equals(finished.get(pending.file()))
        || !pending.current().containsAll(known.keySet())) {
      return false;
    }
    known.forEach(
        (index, stored) ->
            ledger.holdIfCurrent(
                video.at(index).orElse(video.bare()).inVideo(index, frame(stored).time()),
                pending.stamp()));
    earlierSetAside
        .getOrDefault(pending.file(), List.of())
        .forEach(it -> ledger.setAside().put(it.file(), it.reason()));
    return true;
  }

  private void finish(PendingVideo video) {
    String file = video.file();
    // What a damaged video no longer gives may be the only copy left.
    List<String> unchosen =
        ledger.known().in(file).values().stream()
            .filter(
                it -> video.stamp().hasSameOriginalAs(it) || !ledger.setAside().containsKey(file))
            .map(VideoImport::frame)
            .filter(it -> !ledger.holds(it.file()) && !ledger.isInReview(it))
            .map(Frame::id)
            .toList();
    workspace.removals().removeFrames(unchosen);
    removed += unchosen.size();
    workspace.sources().finishVideo(source, file, choice(video), ledger.setAsideIn(file));
  }

  /** A hash of all that decides which frames are chosen. */
  private String choice(PendingVideo pending) {
    Hasher hasher = Hashing.sha256().newHasher();
    hasher.putString(
        List.of(pending.stamp(), options.every(), options.keep(), pending.ignored(), plan.drawn())
            .toString(),
        UTF_8);
    pending
        .video()
        .labelled()
        .forEach((index, it) -> hasher.putString(index + " " + PlannedVideo.gist(it), UTF_8));
    return hasher.hash().toString();
  }

  private static Frame frame(StoredFrame stored) {
    return stored.scene().frame();
  }

  private static Set<Integer> indexes(
      Map<Integer, StoredFrame> known, Predicate<StoredFrame> wanted) {
    return Set.copyOf(Maps.filterValues(known, wanted::test).keySet());
  }

  /** Commits what the passes report, video after video. */
  private final class Clerk implements Sink<VideoPass.News>, AutoCloseable {
    private final Deque<PendingVideo> videos;
    private final Progress.Meter meter;
    private final List<Outcome> batch = new ArrayList<>();
    private boolean begun;
    private int steps;

    Clerk(List<PendingVideo> videos, Progress.Meter meter) {
      this.videos = new ArrayDeque<>(videos);
      this.meter = meter;
    }

    @Override
    public void accept(VideoPass.News news) {
      PendingVideo video = videos.getFirst();
      if (!begun) {
        workspace.sources().reopenVideo(source, video.file());
        begun = true;
      }
      switch (news) {
        case VideoPass.Took(Outcome outcome) -> {
          batch.add(outcome);
          if (batch.size() == FRAMES_PER_COMMIT) {
            commit();
          }
        }
        case VideoPass.Advanced _ -> {
          steps++;
          meter.advance(1);
        }
        case VideoPass.Ended(int passedOver) -> {
          commit();
          unchanged += passedOver;
          finish(video);
          next();
        }
        case VideoPass.Failed(String reason) -> {
          commit();
          ledger.setAside().put(video.file(), reason);
          next();
        }
      }
    }

    @Override
    public void close() {
      commit();
    }

    private void commit() {
      List<Outcome> due = List.copyOf(batch);
      batch.clear();
      ledger.commit(due);
    }

    private void next() {
      int rest = STEPS_PER_VIDEO - steps;
      videos.removeFirst();
      begun = false;
      steps = 0;
      meter.advance(rest);
    }
  }
}
