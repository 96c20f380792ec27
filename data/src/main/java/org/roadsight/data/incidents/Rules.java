package org.roadsight.data.incidents;

import java.time.Duration;

/**
 * When incidents open, close and are announced.
 *
 * @param openFrames how many distinct frames must show a hazard, with at most one between them that
 *     does not
 * @param clearFrames how many distinct frames in a row must be without it
 * @param clearAfter for how long it must also have been gone
 * @param sameEvent what happens this soon after an incident opens or closes is part of it
 * @param remindAfter the wait for an acknowledgement
 * @param blindAfter for how long a camera may be blind before that is announced
 */
public record Rules(
    int openFrames,
    int clearFrames,
    Duration clearAfter,
    Duration sameEvent,
    Duration remindAfter,
    Duration blindAfter) {
  public static final Rules DEFAULT =
      new Rules(
          2,
          3,
          Duration.ofSeconds(30),
          Duration.ofMinutes(2),
          Duration.ofMinutes(5),
          Duration.ofMinutes(1));
}
