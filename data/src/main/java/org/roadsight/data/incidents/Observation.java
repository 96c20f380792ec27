package org.roadsight.data.incidents;

import static java.util.stream.Collectors.toSet;

import java.time.Instant;
import java.util.Set;
import org.roadsight.data.checks.Check;
import org.roadsight.data.checks.Reading;
import org.roadsight.data.checks.Verdict;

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

    public static Seen of(Check check) {
      return new Seen(
          check.camera(),
          Long.toString(check.sequence()),
          check.time(),
          hazards(check, Verdict.PRESENT),
          hazards(check, Verdict.ABSENT));
    }

    private static Set<String> hazards(Check check, Verdict verdict) {
      return check.readings().stream()
          .filter(it -> it.verdict() == verdict)
          .map(Reading::hazard)
          .collect(toSet());
    }
  }

  /** The camera cannot see, or was not looked at in time. */
  record Blind(String camera, Instant time) implements Observation {}
}
