package org.roadsight.data.backtest;

import com.google.common.collect.Sets;
import com.google.common.math.Quantiles;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.roadsight.data.checks.Reading;
import org.roadsight.data.incidents.Change;
import org.roadsight.data.incidents.Observation;
import org.roadsight.data.incidents.Rules;
import org.roadsight.data.incidents.Tracker;
import org.roadsight.data.scene.Presence;

/** Runs the incidents' rules over recorded checks, and counts what they catch and invent. */
public final class Replay {
  private final Rules rules;
  private final Collection<String> hazards;
  private final UnaryOperator<Reading> reread;
  private final List<Double> secondsToDetect = new ArrayList<>();
  private int incidents;
  private int falseAlarms;
  private int unscoredAlarms;
  private int incidentFreeChecks;
  private int falseSightings;

  private Replay(Rules rules, Collection<String> hazards, UnaryOperator<Reading> reread) {
    this.rules = rules;
    this.hazards = hazards;
    this.reread = reread;
  }

  /**
   * Scores these hazards as if there were no others.
   *
   * @param threshold for all of them; null for the ones that the checks were made with
   */
  public static Result of(
      Recording recording, Rules rules, Collection<String> hazards, @Nullable Double threshold) {
    var replay = new Replay(rules, hazards, it -> threshold == null ? it : it.at(threshold));
    recording.cameras().forEach(replay::play);
    return replay.result(recording.cameraHours());
  }

  /**
   * An incident is detected at the first of its frames at which the monitor has one open for a
   * hazard that the frame shows.
   */
  private void play(String camera, List<Moment> moments) {
    var tracker = new Tracker(rules);
    Instant began = null;
    boolean detected = false;
    for (Moment moment : moments) {
      observe(camera, moment, tracker);
      Presence truth = moment.anyOf(hazards);
      if (truth == Presence.NO) {
        began = null;
      } else if (truth == Presence.YES) {
        if (began == null) {
          began = moment.time();
          detected = false;
          incidents++;
        }
        if (!detected
            && tracker.open().stream().anyMatch(it -> moment.anyOf(it.showing()) == Presence.YES)) {
          detected = true;
          secondsToDetect.add(Duration.between(began, moment.time()).toMillis() / 1e3);
        }
      }
    }
  }

  private void observe(String camera, Moment moment, Tracker tracker) {
    if (moment.lapsed()) {
      tracker.observe(new Observation.Blind(camera, moment.time()));
    }
    if (moment.check() == null) {
      return;
    }
    Observation.Seen all = Observation.Seen.of(moment.check().with(reread));
    Set<String> present = Sets.filter(all.present(), hazards::contains);
    if (moment.anyOf(hazards) == Presence.NO) {
      incidentFreeChecks++;
      falseSightings += moment.anyOf(present) == Presence.NO ? 1 : 0;
    }
    for (Change change :
        tracker.observe(
            new Observation.Seen(camera, all.frame(), all.time(), present, all.absent()))) {
      if (change.kind().rings() || change.kind() == Change.Kind.REOPENED) {
        Presence truth = moment.anyOf(change.incident().showing());
        falseAlarms += truth == Presence.NO ? 1 : 0;
        unscoredAlarms += truth == Presence.UNKNOWN ? 1 : 0;
      }
    }
  }

  private Result result(double cameraHours) {
    boolean any = !secondsToDetect.isEmpty();
    return new Result(
        incidents,
        secondsToDetect.size(),
        rate(secondsToDetect.size(), incidents),
        falseAlarms,
        unscoredAlarms,
        rate(falseAlarms, cameraHours),
        rate(100.0 * falseAlarms, incidentFreeChecks),
        incidentFreeChecks,
        falseSightings,
        any ? Quantiles.median().compute(secondsToDetect) : null,
        any ? Collections.max(secondsToDetect) : null);
  }

  private static @Nullable Double rate(double count, double among) {
    return among > 0 ? count / among : null;
  }
}
