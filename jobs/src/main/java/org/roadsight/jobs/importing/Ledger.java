package org.roadsight.jobs.importing;

import static java.util.stream.Collectors.toSet;

import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.roadsight.data.scene.Frame;
import org.roadsight.data.workspace.StoredFrame;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.vision.quality.Luma;
import org.roadsight.vision.quality.Sketch;

/** Gives the pictures of one source their IDs, and writes their rows. One thread uses it. */
final class Ledger {
  /** A frame of this source, and its row as last written. */
  record Held(PlannedFrame planned, StoredFrame stored) {}

  private final Workspace workspace;
  private final String source;
  private final SourcePlan plan;
  private final Keep keep;
  private final CameraMatcher cameras;
  private final KnownFrames known;
  private final Duplicates duplicates = new Duplicates();
  private final Map<String, Held> held = new LinkedHashMap<>();
  private final NavigableMap<String, String> setAside = new TreeMap<>();
  private final Set<String> inReview;
  private int added;
  private int revealed;

  Ledger(Workspace workspace, String source, SourcePlan plan, Keep keep, CameraMatcher cameras) {
    this.workspace = workspace;
    this.source = source;
    this.plan = plan;
    this.keep = keep;
    this.cameras = cameras;
    this.inReview = workspace.removals().inReview();
    List<StoredFrame> stored = workspace.frames().all();
    this.known = new KnownFrames(stored, source, plan.origin()::holds);
    stored.stream()
        .map(StoredFrame::scene)
        .filter(
            it -> !it.frame().source().equals(source) || !plan.origin().covers(it.frame().file()))
        .forEach(duplicates::add);
    setAside.putAll(plan.damaged());
  }

  /** Whether a person has corrected the frame, or may be doing so. */
  boolean isInReview(Frame frame) {
    return inReview.contains(frame.id());
  }

  KnownFrames known() {
    return known;
  }

  Collection<Held> held() {
    return held.values();
  }

  boolean holds(String file) {
    return held.containsKey(file);
  }

  /** Reasons by file. */
  Map<String, String> setAside() {
    return setAside;
  }

  /** Those of a video and its frames. */
  Map<String, String> setAsideIn(String video) {
    Map<String, String> reasons = new HashMap<>(setAside.subMap(video + "#0", video + "#:"));
    reasons.putAll(setAside.subMap(video, true, video, true));
    return reasons;
  }

  /** Whether an earlier import took this frame from the same original. */
  boolean hasAccepted(String file, Stamp stamp) {
    return known.at(file).filter(stamp::hasSameOriginalAs).isPresent();
  }

  boolean isCurrent(StoredFrame stored, Stamp stamp) {
    return stored.fileStamp().equals(stamp.text())
        && Files.exists(workspace.frames().pictureFile(stored.scene().frame().pixelHash()));
  }

  /** Holds the frame without opening its picture, if that is stored and up to date. */
  boolean holdIfCurrent(PlannedFrame planned, Stamp stamp) {
    Optional<StoredFrame> stored = known.at(planned.file()).filter(it -> isCurrent(it, stamp));
    stored.ifPresent(it -> hold(planned, it));
    return stored.isPresent();
  }

  /** Lets new pictures be compared with the latest that are held, as in an unbroken import. */
  void recallLatest() {
    List<Held> latest =
        held.values().stream().skip(Math.max(0, held.size() - Duplicates.LATEST)).toList();
    Map<String, byte[]> sketches =
        workspace.sketches().of(latest.stream().map(Ledger::pixelHash).collect(toSet()));
    for (Held frame : latest) {
      byte[] cells = sketches.get(pixelHash(frame));
      if (cells != null) {
        duplicates.addLatest(frame.stored().scene(), new Sketch(cells));
      }
    }
  }

  void commit(List<Outcome> batch) {
    List<StoredFrame> rows = new ArrayList<>();
    Map<String, byte[]> sketches = new HashMap<>();
    for (Outcome outcome : batch) {
      if (outcome instanceof Outcome.Stored stored && stored.admitted().revealed()) {
        revealed++;
      }
      switch (outcome) {
        case Outcome.Current(PlannedFrame planned, Stamp stamp) -> holdIfCurrent(planned, stamp);
        case Outcome.Refused(String file, String reason) -> setAside.put(file, reason);
        case Outcome.Stored stored when wouldReplaceReviewed(stored) ->
            setAside.put(
                stored.planned().file(),
                "its frame is in review with another picture. Rename the file to import it too");
        case Outcome.Stored stored ->
            identify(stored.planned(), stored.admitted())
                .ifPresent(
                    id -> {
                      rows.add(row(id, stored));
                      Intake.Admitted admitted = stored.admitted();
                      sketches.put(admitted.pixels().hash(), admitted.sketch().bytes());
                    });
      }
    }
    workspace.sketches().put(sketches);
    workspace.frames().put(rows);
  }

  int added() {
    return added;
  }

  /** In how many pictures a new zone to keep has replaced masks on text. */
  int revealed() {
    return revealed;
  }

  /** As when a camera saves over one file. The review's boxes would not fit the new picture. */
  private boolean wouldReplaceReviewed(Outcome.Stored stored) {
    return known
        .at(stored.planned().file())
        .filter(it -> isInReview(it.scene().frame()) && !stored.stamp().hasSameOriginalAs(it))
        .map(it -> it.scene().frame().pixelHash())
        .map(hash -> workspace.sketches().of(Set.of(hash)).get(hash))
        .filter(cells -> !new Sketch(cells).isCopyOf(stored.admitted().sketch()))
        .isPresent();
  }

  private StoredFrame row(String id, Outcome.Stored stored) {
    Sketch sketch = stored.admitted().sketch();
    PlannedFrame planned = stored.planned();
    Pixels pixels = stored.admitted().pixels();
    if (planned.camera() == null
        && !plan.drawn()
        && Math.min(pixels.width(), pixels.height()) >= Luma.SMALLEST_JUDGED) {
      planned = planned.withCamera(cameras.showing(plan.origin(), sketch).orElse(null));
    }
    StoredFrame row = planned.toStored(id, source, stored.stamp().text(), pixels, false);
    hold(planned, row);
    duplicates.addLatest(row.scene(), sketch);
    return row;
  }

  private void hold(PlannedFrame planned, StoredFrame stored) {
    // A picture whose path names no camera keeps the one that its view was matched with.
    String camera = planned.camera() == null ? stored.scene().frame().camera() : planned.camera();
    held.put(planned.file(), new Held(planned.withCamera(camera), stored));
    duplicates.add(stored.scene());
  }

  /** The frame's ID, or none if it is a duplicate. */
  private Optional<String> identify(PlannedFrame planned, Intake.Admitted admitted) {
    String file = planned.file();
    Optional<String> id =
        known
            .at(file)
            .map(it -> it.scene().frame().id())
            .or(() -> known.claimMoved(admitted.pixels()));
    if (id.isPresent()) {
      return id;
    }
    boolean wanted =
        keep.takes(Keep.DUPLICATE, source, file)
            || (!KnownFrames.original(file).equals(file)
                && keep.takes(Keep.UNCHANGED, source, file));
    Optional<Frame> twin = wanted ? Optional.empty() : duplicates.twin(planned, admitted);
    if (twin.isPresent()) {
      setAside.put(
          file, "%s of %s/%s".formatted(Keep.DUPLICATE, twin.get().source(), twin.get().file()));
      return Optional.empty();
    }
    added++;
    return Optional.of(known.newId(file));
  }

  private static String pixelHash(Held frame) {
    return frame.stored().scene().frame().pixelHash();
  }
}
