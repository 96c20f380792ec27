package org.roadsight.data.backtest;

import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.roadsight.data.checks.Check;
import org.roadsight.data.scene.Presence;

/**
 * One frame of a camera, with what its labels say and what the monitor made of it.
 *
 * @param truth by hazard
 * @param lapsed whether the camera was reported blind since its previous frame
 * @param check null if it was not looked at
 */
public record Moment(
    Instant time, Map<String, Presence> truth, boolean lapsed, @Nullable Check check) {
  public Moment {
    truth = Map.copyOf(truth);
  }

  Presence presence(String hazard) {
    return truth.getOrDefault(hazard, Presence.UNKNOWN);
  }

  /** Yes if any of these is there, and no if none is and one is ruled out. */
  Presence anyOf(Collection<String> hazards) {
    List<Presence> each = hazards.stream().map(this::presence).toList();
    if (each.contains(Presence.YES)) {
      return Presence.YES;
    }
    return each.contains(Presence.NO) ? Presence.NO : Presence.UNKNOWN;
  }
}
