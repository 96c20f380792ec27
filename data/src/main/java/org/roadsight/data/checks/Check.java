package org.roadsight.data.checks;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.roadsight.core.detection.Detection;

/**
 * What became of one frame. A camera's checks come in the order of their frames.
 *
 * @param time when the frame arrived
 * @param sequence the frame's number at its camera, which starts again with the monitor
 * @param tier the one that decided it
 * @param readings one for each watched hazard, and one for the camera's question if it has one
 * @param boxes all that the detector saw
 */
public record Check(
    String camera,
    Instant time,
    long sequence,
    Tier tier,
    List<Reading> readings,
    List<Detection> boxes) {
  public Check {
    readings = List.copyOf(readings);
    boxes = List.copyOf(boxes);
  }

  public Optional<Reading> reading(String hazard) {
    return readings.stream().filter(it -> it.hazard().equals(hazard)).findFirst();
  }

  /** The same with each reading changed. */
  public Check with(UnaryOperator<Reading> change) {
    return new Check(camera, time, sequence, tier, readings.stream().map(change).toList(), boxes);
  }

  /** Whether it shows any hazard. */
  public boolean suspect() {
    return readings.stream().anyMatch(Reading::present);
  }

  /** Whether the model left any question about it open. */
  public boolean unanswered() {
    return readings.stream().anyMatch(it -> it.verdict() == Verdict.UNKNOWN);
  }

  /** Whether it rules out every hazard that was looked for, and there was one. */
  public boolean quiet() {
    return !readings.isEmpty() && readings.stream().allMatch(it -> it.verdict() == Verdict.ABSENT);
  }
}
