package org.roadsight.data.checks;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import java.util.List;
import java.util.Map;
import org.roadsight.data.questions.Hazard;

/**
 * Which hazards one model watches, and how each is read.
 *
 * @param gauges by hazard, for those that are watched
 */
public record Calibration(List<Watch> watches, Map<String, Gauge> gauges) {
  public Calibration {
    watches = List.copyOf(watches);
    gauges = ImmutableMap.copyOf(gauges);
  }

  /** With every hazard unwatched, for one reason. */
  public static Calibration none(List<Hazard> hazards, String reason) {
    return new Calibration(
        hazards.stream().map(it -> new Watch(it.factor(), it.causeNames(), false, reason)).toList(),
        Map.of());
  }

  public List<Watch> watched() {
    return watches.stream().filter(Watch::watched).toList();
  }

  public Gauge gauge(Watch watch) {
    return requireNonNull(gauges.get(watch.hazard()));
  }
}
