package org.roadsight.jobs.monitor;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Maps;
import java.time.InstantSource;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.checks.Calibration;
import org.roadsight.data.checks.Tier;
import org.roadsight.data.checks.Watch;
import org.roadsight.data.scene.LiveCamera;
import org.roadsight.jobs.feeds.Feeds;
import org.roadsight.jobs.looking.Eyes;
import org.roadsight.jobs.looking.Looker;
import org.roadsight.jobs.looking.OperatorQuestions;

/**
 * Feeds, looker and alerts, joined. Any thread may read it. It starts no thread and reads only its
 * clock: a {@link Shift} drives it live, and a backtest on simulated time.
 */
public final class Monitor {
  private final Feeds feeds;
  private final Looker looker;
  private final OperatorQuestions questions;
  private final Alerts alerts;
  private final Map<String, Optional<String>> reported = new HashMap<>();
  private volatile @Nullable String failure;

  /** It must be made before the feeds get their first frame. */
  public Monitor(
      Feeds feeds,
      Eyes eyes,
      OperatorQuestions questions,
      InstantSource clock,
      Alerts alerts,
      Progress progress) {
    this.feeds = feeds;
    this.questions = questions;
    this.alerts = alerts;
    this.looker = new Looker(feeds, eyes, questions, clock, alerts, progress);
  }

  public Feeds feeds() {
    return feeds;
  }

  /** In the order of the camera file. */
  public List<CameraStatus> cameras() {
    Set<String> urgent = alerts.camerasWithIncidents();
    return feeds.cameras().stream().map(it -> status(it, urgent)).toList();
  }

  public Optional<CameraStatus> camera(String id) {
    return feeds.camera(id).map(it -> status(it, alerts.camerasWithIncidents()));
  }

  /** Every hazard, with whether it is watched and why. */
  public List<Watch> hazards() {
    return looker.watches();
  }

  /**
   * How many frames each tier has decided since the start; for the analysis, how many it was given.
   */
  public Map<Tier, Long> frames() {
    return Maps.toMap(EnumSet.allOf(Tier.class), looker::frames);
  }

  /** Why it has stopped looking, if it has. Every camera is overdue then. */
  public Optional<String> failure() {
    return Optional.ofNullable(failure);
  }

  /**
   * Stores an operator's question about a camera, to be asked from its next frame on. A blank one
   * removes it.
   */
  public void ask(String camera, String question) {
    questions.set(
        feeds
            .camera(camera)
            .orElseThrow(
                () -> new RoadsightException("Camera %s is not watched.".formatted(camera))),
        question);
  }

  /** Comes before the first step. */
  public void calibrate(Calibration calibration) {
    looker.calibrate(calibration);
  }

  /** Takes one frame through one tier, for one thread at a time. False if nothing is waiting. */
  public boolean step() {
    return failure == null && looker.step();
  }

  /** Reports which cameras have stopped being watched, or are watched again. */
  public synchronized void tick() {
    for (CameraStatus status : cameras()) {
      Optional<String> lapse = status.lapse();
      if (!status.state().starting() && !lapse.equals(reported.put(status.id(), lapse))) {
        lapse.ifPresentOrElse(
            why -> alerts.blind(status.id(), why), () -> alerts.seeing(status.id()));
      }
    }
  }

  /** From now on nothing is looked at, and nothing is clear. */
  void fail(String why) {
    failure = requireNonNullElse(failure, why);
  }

  private CameraStatus status(LiveCamera camera, Set<String> withIncidents) {
    return CameraStatus.of(
        camera.camera(),
        feeds.state(camera.id()),
        looker.attention(camera, failure == null),
        withIncidents.contains(camera.id()),
        hazards().stream().allMatch(Watch::watched));
  }
}
