package org.roadsight.jobs.looking;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Comparators;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.detection.Detection;
import org.roadsight.data.checks.Attention;
import org.roadsight.data.checks.Check;
import org.roadsight.data.checks.Explanation;
import org.roadsight.data.checks.Reading;
import org.roadsight.data.checks.Tier;
import org.roadsight.data.checks.Verdict;
import org.roadsight.data.scene.Camera;
import org.roadsight.data.scene.Zone;
import org.roadsight.jobs.feeds.LiveFrame;
import org.roadsight.vision.quality.Luma;
import org.roadsight.vision.quality.Motion;
import org.roadsight.vision.quality.Sketch;

/** What is remembered of one camera. The looker's thread changes it, and any thread may read it. */
final class Post {
  /** However still the road is, a verdict is carried no longer than this. */
  static final Duration LONGEST_CARRIED = Duration.ofMinutes(5);

  private static final Duration LEAST_PATIENCE = Duration.ofSeconds(30);
  private static final int CHECKS_TO_TIME = 10;

  /** The last frame that a detector or a model decided, which later ones are compared with. */
  private record Standard(
      Instant time, Sketch sketch, Luma luma, Camera camera, @Nullable String question) {}

  private final Deque<Instant> checkTimes = new ArrayDeque<>();
  private final Map<String, Explanation> analyses = new HashMap<>();
  private @Nullable Standard standard;
  private @Nullable Check last;
  private @Nullable Instant lastAsked;
  private @Nullable Instant waitingSince;
  private long newest;
  private long taken;

  synchronized void arrived(LiveFrame frame) {
    newest = frame.sequence();
    waitingSince = requireNonNullElse(waitingSince, frame.time());
  }

  synchronized boolean isNew(LiveFrame frame) {
    return frame.sequence() > taken;
  }

  synchronized void take(LiveFrame frame) {
    taken = frame.sequence();
  }

  synchronized Optional<Check> last() {
    return Optional.ofNullable(last);
  }

  /** By its sketch, which costs neither decoding nor the gate. */
  synchronized boolean isCopy(LiveFrame frame, Camera camera, @Nullable String question) {
    return standard(frame, camera, question)
        .filter(it -> it.sketch().isCopyOf(frame.sketch()))
        .isPresent();
  }

  /** Whether nothing has moved but noise, a clock, or things in the zones to ignore. */
  synchronized boolean isStill(
      LiveFrame frame, Luma luma, Camera camera, @Nullable String question) {
    List<Zone> ignored = camera.zones(Zone.Kind.IGNORE);
    Motion.Area area = (x, y) -> ignored.stream().anyMatch(zone -> zone.contains(x, y));
    return standard(frame, camera, question)
        .filter(it -> !Motion.between(it.luma(), luma, area))
        .isPresent();
  }

  /** The last verdicts again, for an unchanged frame. */
  synchronized Check carry(LiveFrame frame, Instant now) {
    Check earlier = requireNonNull(last);
    return record(frame, Tier.UNCHANGED, earlier.readings(), earlier.boxes(), now);
  }

  synchronized Check decide(
      Screened seen, Tier tier, List<Reading> readings, @Nullable String question, Instant now) {
    LiveFrame frame = seen.frame();
    boolean answered = readings.stream().noneMatch(it -> it.verdict() == Verdict.UNKNOWN);
    standard =
        answered
            ? new Standard(frame.time(), frame.sketch(), seen.luma(), seen.camera(), question)
            : null;
    lastAsked = tier == Tier.MODEL && answered ? now : lastAsked;
    // An analysis holds only while the findings that it agreed with do.
    analyses
        .values()
        .removeIf(it -> readings.stream().noneMatch(reading -> Analyst.agrees(it.risk(), reading)));
    return record(frame, tier, readings, seen.glance().sightings().boxes(), now);
  }

  /** Keeps it for this and later checks, unless it contradicts the last. */
  synchronized Optional<Check> explain(Explanation analysis) {
    Check check = requireNonNull(last);
    if (check.readings().stream().noneMatch(it -> Analyst.agrees(analysis.risk(), it))) {
      return Optional.empty();
    }
    analyses.put(analysis.risk().factor(), analysis);
    return Optional.of(explained(check));
  }

  /** Overdue once a frame has waited for twice the camera's interval. */
  synchronized Attention attention(
      Instant now, Duration every, boolean current, @Nullable String question) {
    Duration patience = Comparators.max(every.multipliedBy(2), LEAST_PATIENCE);
    boolean late = waitingSince != null && now.isAfter(waitingSince.plus(patience));
    Duration pace =
        checkTimes.size() < 2
            ? null
            : Duration.between(checkTimes.getFirst(), late ? now : checkTimes.getLast())
                .dividedBy(checkTimes.size() - 1);
    return new Attention(
        last == null ? null : explained(last),
        !current || last == null || late,
        pace,
        lastAsked,
        question);
  }

  private Optional<Standard> standard(LiveFrame frame, Camera camera, @Nullable String question) {
    return Optional.ofNullable(standard)
        .filter(it -> frame.time().isBefore(it.time().plus(LONGEST_CARRIED)))
        .filter(it -> it.camera().equals(camera) && Objects.equals(it.question(), question));
  }

  private Check record(
      LiveFrame frame, Tier tier, List<Reading> readings, List<Detection> boxes, Instant now) {
    last = new Check(frame.camera(), frame.time(), frame.sequence(), tier, readings, boxes);
    waitingSince = newest > frame.sequence() ? frame.time() : null;
    checkTimes.add(now);
    if (checkTimes.size() > CHECKS_TO_TIME) {
      checkTimes.removeFirst();
    }
    return explained(last);
  }

  private Check explained(Check check) {
    return check.with(this::explained);
  }

  private Reading explained(Reading reading) {
    Explanation found = reading.explanation();
    Explanation said = analyses.get(reading.hazard());
    return found == null || said == null
        ? reading
        : reading.explainedBy(
            new Explanation(said.risk(), found.why() + " " + said.why(), said.basis()));
  }
}
