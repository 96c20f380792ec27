package org.roadsight.jobs.backtest;

import static java.util.stream.Collectors.toMap;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.MultimapBuilder;
import com.google.common.collect.Multimaps;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.roadsight.core.picture.Picture;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.backtest.Moment;
import org.roadsight.data.backtest.Recording;
import org.roadsight.data.checks.Calibration;
import org.roadsight.data.checks.Check;
import org.roadsight.data.checks.Tier;
import org.roadsight.data.checks.Watch;
import org.roadsight.data.questions.Hazard;
import org.roadsight.data.questions.HazardQuestions;
import org.roadsight.data.questions.Views;
import org.roadsight.data.scene.Camera;
import org.roadsight.data.scene.Frame;
import org.roadsight.data.scene.LiveCamera;
import org.roadsight.data.scene.Presence;
import org.roadsight.data.scene.Scene;
import org.roadsight.jobs.feeds.Feeds;
import org.roadsight.jobs.feeds.LiveFrame;
import org.roadsight.jobs.looking.Eyes;
import org.roadsight.jobs.looking.OperatorQuestions;
import org.roadsight.jobs.monitor.Alerts;
import org.roadsight.jobs.monitor.Monitor;
import org.roadsight.jobs.redaction.Gate;

/**
 * Shows reels to a monitor, all starting at once. The clock stands still while it works, so every
 * frame is checked, as by a monitor that keeps up.
 */
final class Screening implements Alerts {
  private final Map<String, Check> checks = new HashMap<>();
  private final Set<String> lapsed = new HashSet<>();
  private final Set<String> explained = new HashSet<>();
  private final List<Reel> reels;
  private final HazardQuestions questions;
  private final List<Hazard> hazards;
  private final Monitor monitor;
  private Instant now = Instant.EPOCH;

  private record Cue(Camera camera, Scene scene) {}

  /** The frames have passed the gate already. No operator's question is asked. */
  Screening(List<Reel> reels, Eyes eyes, Calibration calibration, Path scratch, Progress progress) {
    this.reels = reels;
    this.questions = eyes.questions();
    hazards = calibration.watches().stream().map(this::labelledAs).toList();
    InstantSource clock = () -> now;
    var feeds =
        new Feeds(
            Lists.transform(reels, it -> LiveCamera.of(it.camera(), it.every())),
            Gate.none(),
            clock);
    monitor = new Monitor(feeds, eyes, new OperatorQuestions(scratch), clock, this, progress);
    monitor.calibrate(calibration);
  }

  Recording run(Function<Frame, Picture> pictures, Progress progress) {
    ListMultimap<Duration, Cue> cues = MultimapBuilder.treeKeys().arrayListValues().build();
    reels.forEach(
        reel -> reel.stills().forEach(it -> cues.put(it.at(), new Cue(reel.camera(), it.scene()))));
    ListMultimap<String, Moment> moments = MultimapBuilder.treeKeys().arrayListValues().build();
    try (var meter = progress.start("Watching", cues.size())) {
      for (Duration at : cues.keySet()) {
        now = Instant.EPOCH.plus(at);
        monitor.tick();
        for (Cue cue : cues.get(at)) {
          moments.put(cue.camera().id(), show(cue, pictures.apply(cue.scene().frame())));
          meter.advance(1);
        }
        monitor.tick();
      }
    }
    return new Recording(Multimaps.asMap(moments), reels.stream().mapToDouble(Reel::hours).sum());
  }

  Map<Tier, Long> frames() {
    return monitor.frames();
  }

  /** How many analyses agreed with their alerts. */
  int agreed() {
    return explained.size();
  }

  /** An alert for a hazard is right whatever its cause. The unwatched part of one has its own. */
  private Hazard labelledAs(Watch watch) {
    return questions.hazards().stream()
        .filter(it -> it.factor().equals(watch.hazard()))
        .findFirst()
        .orElseGet(
            () ->
                new Hazard(
                    watch.hazard(),
                    Lists.transform(watch.causes(), questions.taxonomy()::get),
                    null));
  }

  private Moment show(Cue cue, Picture picture) {
    String camera = cue.camera().id();
    monitor.feeds().accept(camera, picture);
    while (monitor.step()) {}
    Scene scene = new Views(Map.of(camera, cue.camera())).apply(cue.scene(), questions.taxonomy());
    Map<String, Presence> truth =
        hazards.stream().collect(toMap(Hazard::factor, it -> it.presence(scene)));
    return new Moment(now, truth, lapsed.remove(camera), checks.remove(camera));
  }

  @Override
  public void checked(Check check, LiveFrame frame) {
    checks.put(check.camera(), check);
  }

  @Override
  public void explained(Check check) {
    explained.add(check.camera() + "#" + check.sequence());
  }

  /** Order makes no difference when every frame is checked. */
  @Override
  public Set<String> camerasWithIncidents() {
    return Set.of();
  }

  @Override
  public void blind(String camera, String reason) {
    lapsed.add(camera);
  }

  @Override
  public void seeing(String camera) {}
}
