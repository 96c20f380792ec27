package org.roadsight.jobs.feeds;

import com.google.common.collect.Comparators;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.roadsight.data.scene.Camera;
import org.roadsight.data.scene.Health;
import org.roadsight.data.scene.LiveCamera;
import org.roadsight.jobs.redaction.Gate;
import org.roadsight.vision.quality.Fault;

/** One camera's newest frame and health, from what its source reports and from the time alone. */
final class Feed {
  private static final int MISSED_PICTURES = 3;
  private static final Duration LEAST_PATIENCE = Duration.ofSeconds(10);

  private record Finding(Health health, String why) {}

  private final Gate gate;
  private final InstantSource clock;
  private final SharedCards cards;
  private final Rhythm rhythm = new Rhythm();
  private final Bearing bearing = new Bearing();

  private volatile LiveCamera camera;
  private @Nullable LiveFrame newest;
  private long pixels;
  private long road;
  private long firstSinceBlind;
  private Optional<Fault> fault = Optional.empty();
  private @Nullable String failure;
  private @Nullable Instant lastGood;
  private Instant heard;
  private Health health = Health.OFFLINE;
  private Instant since;

  Feed(LiveCamera camera, Gate gate, InstantSource clock, SharedCards cards) {
    this.camera = camera;
    this.gate = gate;
    this.clock = clock;
    this.cards = cards;
    heard = clock.instant();
    since = heard;
  }

  LiveCamera camera() {
    return camera;
  }

  synchronized void describe(Camera facts) {
    camera = camera.with(facts);
    newest().ifPresent(frame -> frame.maskWith(facts.zones()));
  }

  /** Gives the frame, unless it is the last one over again. */
  synchronized Optional<LiveFrame> take(Arrival arrival, Duration age) {
    if (newest != null && arrival.pixels() == pixels) {
      repeat();
      return Optional.empty();
    }
    Instant now = hear(age);
    long sequence = newest == null ? 1 : newest.sequence() + 1;
    boolean sameRoad = newest != null && arrival.road() == road;
    LiveFrame frame = new LiveFrame(camera.camera(), sequence, now, arrival, gate);
    newest = frame;
    pixels = arrival.pixels();
    road = arrival.road();
    fault = arrival.fault();
    cards.show(camera, pixels);
    if (sameRoad) {
      rhythm.ticked(now);
    } else {
      rhythm.changed(now);
    }
    if (fault.isEmpty() && !cards.isCard(pixels) && !sameRoad) {
      bearing.add(arrival.sketch());
      lastGood = now;
    }
    state();
    return Optional.of(frame);
  }

  /** The source answers, and has nothing newer. */
  synchronized void repeat() {
    if (newest != null) {
      rhythm.repeated(hear(Duration.ZERO));
      state();
    }
  }

  synchronized void fail(String why) {
    failure = why;
    state();
  }

  synchronized Optional<LiveFrame> newest() {
    return Optional.ofNullable(newest);
  }

  synchronized Optional<LiveFrame> toLookAt() {
    Health now = state().health();
    return newest().filter(_ -> now == Health.LIVE || now == Health.VIEW_CHANGED);
  }

  synchronized long firstSinceBlind() {
    return firstSinceBlind;
  }

  synchronized CameraState state() {
    Instant now = clock.instant();
    Instant due =
        heard.plus(Comparators.max(camera.every().multipliedBy(MISSED_PICTURES), LEAST_PATIENCE));
    Finding finding = examine(now.isAfter(due));
    if (finding.health() != health) {
      health = finding.health();
      since = health == Health.STALE ? due : now;
      firstSinceBlind = newest == null ? 0 : newest.sequence();
    }
    boolean starting = newest == null && failure == null && !now.isAfter(due);
    return new CameraState(camera.id(), health, since, finding.why(), lastGood, starting);
  }

  private Instant hear(Duration ago) {
    // A spell of silence ends here, whether or not anybody asked during it.
    state();
    failure = null;
    heard = clock.instant().minus(ago);
    return heard;
  }

  private Finding examine(boolean overdue) {
    if (failure != null) {
      return new Finding(Health.OFFLINE, failure);
    }
    if (newest == null) {
      return new Finding(Health.OFFLINE, "it has sent no picture yet");
    }
    Optional<String> refusal = newest.refusal();
    if (refusal.isPresent()) {
      return new Finding(Health.OFFLINE, refusal.get());
    }
    if (overdue) {
      return new Finding(Health.STALE, "its next picture is overdue");
    }
    if (cards.isCard(pixels)) {
      return new Finding(Health.PLACEHOLDER, "other cameras have sent the very same picture");
    }
    if (fault.isPresent()) {
      return new Finding(
          switch (fault.get()) {
            case BLANK, CARD -> Health.PLACEHOLDER;
            case SMEARED, BLURRED -> Health.BLURRED;
          },
          "its picture shows no road: " + fault.get().description());
    }
    if (rhythm.isFrozen()) {
      return new Finding(Health.FROZEN, "it sends the same picture again and again");
    }
    if (bearing.isChanged()) {
      return new Finding(Health.VIEW_CHANGED, "it looks somewhere else than before");
    }
    boolean doubt = bearing.hasMoved() && !camera.camera().zones().isEmpty();
    return new Finding(Health.LIVE, doubt ? "its view has changed, so check its zones" : "");
  }
}
