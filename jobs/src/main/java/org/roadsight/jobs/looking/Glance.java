package org.roadsight.jobs.looking;

import static java.util.stream.Collectors.toMap;

import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import org.roadsight.core.detection.Detection;
import org.roadsight.core.detection.Findings;
import org.roadsight.data.checks.Watch;
import org.roadsight.data.detection.Sightings;
import org.roadsight.data.detection.Suspect;
import org.roadsight.data.detection.Thresholds;
import org.roadsight.data.questions.Views;
import org.roadsight.data.scene.Camera;
import org.roadsight.data.scene.SceneClass;

/**
 * What the detector makes of a frame, outside the zones to ignore.
 *
 * @param sightings what it is sure enough of to tell the language model
 * @param scores its confidence in each cause of a hazard, however low
 */
record Glance(Sightings sightings, Map<String, Double> scores) {
  /** For want of a detector. */
  static final Glance NONE =
      new Glance(new Sightings(List.of(), List.of(), Map.of(), null, null), Map.of());

  static Glance of(Findings all, Thresholds thresholds, List<SceneClass> causes, Camera camera) {
    var findings =
        new Findings(
            all.detections().stream().filter(it -> !Views.ignores(camera, it.box())).toList(),
            all.traits());
    return new Glance(
        thresholds.apply(findings),
        causes.stream().collect(toMap(SceneClass::name, it -> score(findings, it))));
  }

  /** The greatest of the values that these causes have, or 0. */
  static double greatest(Map<String, Double> byCause, List<String> causes) {
    return causes.stream().mapToDouble(it -> byCause.getOrDefault(it, 0.0)).max().orElse(0);
  }

  double score(Watch watch) {
    return greatest(scores, watch.causes());
  }

  private static double score(Findings findings, SceneClass cause) {
    List<Detection> own =
        findings.detections().stream().filter(it -> cause.includes(it.className())).toList();
    DoubleStream objects = Suspect.among(own).stream().mapToDouble(Suspect::confidence);
    DoubleStream traits =
        findings.traits().entrySet().stream()
            .filter(it -> cause.includes(it.getKey()))
            .mapToDouble(Map.Entry::getValue);
    return Math.min(1, DoubleStream.concat(objects, traits).max().orElse(0));
  }
}
