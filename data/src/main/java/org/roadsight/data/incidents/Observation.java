package org.roadsight.data.incidents;

import java.time.Instant;
import java.util.Set;

/** What one look at a camera gave. */
public sealed interface Observation {
  String camera();

  Instant time();

  /**
   * The hazards that a frame shows, and those that it was found not to show. One that is in neither
   * set was not looked for, which changes nothing.
   *
   * @param frame anything that tells this camera's frames apart. The same one counts once.
   */
  record Seen(String camera, String frame, Instant time, Set<String> present, Set<String> absent)
      implements Observation {
    public Seen {
      present = Set.copyOf(present);
      absent = Set.copyOf(absent);
    }
  }

  /** The camera cannot see, or was not looked at in time. */
  record Blind(String camera, Instant time) implements Observation {}
}
