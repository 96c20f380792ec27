package org.roadsight.data.incidents;

import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** What the latest distinct frames of one camera say of one hazard. */
final class Streak {
  /** Two sightings further apart than this, with blindness between them, are not one event. */
  private static final Duration MEMORY = Duration.ofMinutes(30);

  private String lastFrame = "";
  private Instant lastSighting = Instant.MIN;
  private int sightings;
  private boolean lastShowed;
  private boolean interrupted;
  private int misses;
  private @Nullable Instant goneSince;

  /** Returns whether the frame is a new one. */
  boolean add(String frame, Instant time, boolean present) {
    if (frame.equals(lastFrame)) {
      return false;
    }
    lastFrame = frame;
    if (present) {
      sightings = !interrupted || suspected(time) ? sightings + 1 : 1;
      interrupted = false;
      lastSighting = time;
      forgetMisses();
    } else {
      goneSince = misses++ == 0 ? time : goneSince;
      sightings = lastShowed ? sightings : 0;
    }
    lastShowed = present;
    return true;
  }

  /** Time spent blind is no evidence that the road is clear. */
  void goBlind() {
    interrupted = true;
    forgetMisses();
  }

  private void forgetMisses() {
    misses = 0;
    goneSince = null;
  }

  boolean suspected(Instant now) {
    return sightings > 0 && now.isBefore(lastSighting.plus(MEMORY));
  }

  boolean persists(Rules rules) {
    return sightings >= rules.openFrames();
  }

  boolean cleared(Rules rules, Instant now) {
    return goneSince != null
        && misses >= rules.clearFrames()
        && !now.isBefore(goneSince.plus(rules.clearAfter()));
  }
}
