package org.roadsight.jobs.looking;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.detection.Detection;
import org.roadsight.data.checks.Calibration;
import org.roadsight.data.checks.Check;
import org.roadsight.data.checks.Explanation;
import org.roadsight.data.checks.Gauge;
import org.roadsight.data.checks.Reading;
import org.roadsight.data.checks.Signals;
import org.roadsight.data.checks.Verdict;
import org.roadsight.data.checks.Watch;
import org.roadsight.data.detection.Sightings;
import org.roadsight.data.questions.Hazard;
import org.roadsight.data.questions.HazardQuestions;
import org.roadsight.data.samples.Risk;
import org.roadsight.data.scene.Camera;
import org.roadsight.jobs.grounding.Sighted;

/** Reads verdicts from what the detector and the language model said, and explains them. */
record Reader(Calibration calibration, HazardQuestions questions) {
  /** An operator's question has no validation data, so it counts when "yes" is likelier. */
  private static final double EVEN_ODDS = 0.5;

  /** The causes of all watched hazards. */
  List<String> causes() {
    return calibration.watched().stream().flatMap(it -> it.causes().stream()).distinct().toList();
  }

  /** The hazards that the screen leaves to the language model. */
  List<Watch> inDoubt(Glance glance) {
    return calibration.watched().stream().filter(it -> isInDoubt(it, glance)).toList();
  }

  /** The watched hazards that a check shows. */
  List<Watch> shown(Optional<Check> check) {
    return calibration.watched().stream()
        .filter(
            it ->
                check.flatMap(own -> own.reading(it.hazard())).filter(Reading::present).isPresent())
        .toList();
  }

  /** The detector's greatest confidence in a hazard that the last check did not show. */
  double news(Glance glance, Optional<Check> last) {
    List<Watch> known = shown(last);
    return inDoubt(glance).stream()
        .filter(it -> !known.contains(it))
        .mapToDouble(glance::score)
        .max()
        .orElse(0);
  }

  /** The answers are by cause, and under the question itself for an operator's. */
  List<Reading> read(Screened seen, Map<String, Double> answers, @Nullable String question) {
    return Stream.concat(
            calibration.watched().stream().map(it -> read(it, seen, answers)),
            Stream.ofNullable(question).map(it -> read(it, seen.camera(), answers.get(it))))
        .toList();
  }

  /** With only the causes that are watched. */
  Hazard hazard(Watch watch) {
    Hazard whole = whole(watch);
    return whole
        .narrowedTo(Lists.transform(watch.causes(), questions.taxonomy()::get))
        .orElse(whole);
  }

  Hazard whole(Watch watch) {
    return questions.hazards().stream()
        .filter(it -> it.factor().equals(watch.hazard()))
        .findFirst()
        .orElseThrow();
  }

  private boolean isInDoubt(Watch watch, Glance glance) {
    Gauge gauge = calibration.gauge(watch);
    return gauge.needsModel() && gauge.passes(glance.score(watch));
  }

  private Reading read(Watch watch, Screened seen, Map<String, Double> answers) {
    Gauge gauge = calibration.gauge(watch);
    if (isInDoubt(watch, seen.glance()) && !answers.keySet().containsAll(watch.causes())) {
      return new Reading(
          watch.hazard(), true, 0, gauge.threshold(), Verdict.UNKNOWN, List.of(), null);
    }
    var signals = new Signals(seen.glance().score(watch), Glance.greatest(answers, watch.causes()));
    Reading bare = Reading.of(watch.hazard(), gauge.probability(signals), gauge.threshold());
    if (!bare.present()) {
      return bare;
    }
    Hazard hazard = hazard(watch);
    Sightings sightings = seen.glance().sightings();
    List<Detection> boxes =
        sightings.boxes().stream()
            .filter(box -> hazard.causes().stream().anyMatch(it -> it.includes(box.className())))
            .toList();
    Risk risk =
        Sighted.risks(sightings, List.of(hazard), seen.camera()).stream()
            .findFirst()
            .orElse(new Risk(seen.camera().id(), watch.hazard(), List.of(), null));
    var explanation = new Explanation(risk, why(gauge, signals), Explanation.Basis.FINDINGS);
    return new Reading(
        watch.hazard(),
        true,
        bare.probability(),
        bare.threshold(),
        Verdict.PRESENT,
        boxes,
        explanation);
  }

  private static Reading read(String question, Camera camera, @Nullable Double yes) {
    if (yes == null) {
      return new Reading(question, false, 0, EVEN_ODDS, Verdict.UNKNOWN, List.of(), null);
    }
    var explanation =
        new Explanation(
            new Risk(camera.id(), question, List.of(), null),
            "The language model says yes, at %s. This question has not been validated."
                .formatted(percent(yes)),
            Explanation.Basis.QUESTION);
    return yes >= EVEN_ODDS
        ? new Reading(question, false, yes, EVEN_ODDS, Verdict.PRESENT, List.of(), explanation)
        : new Reading(question, false, yes, EVEN_ODDS, Verdict.ABSENT, List.of(), null);
  }

  /** Names only the signals that count. */
  private static String why(Gauge gauge, Signals signals) {
    String detector = "The detector scores it at " + percent(signals.screen());
    if (!gauge.needsModel()) {
      return detector + ".";
    }
    String model = percent(signals.model()) + ".";
    return gauge.blend().screen() > 0
        ? detector + ", and the language model at " + model
        : "The language model scores it at " + model;
  }

  private static String percent(double probability) {
    return Math.round(100 * probability) + "%";
  }
}
