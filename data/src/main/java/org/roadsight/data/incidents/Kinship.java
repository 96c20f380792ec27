package org.roadsight.data.incidents;

import static java.util.Comparator.comparingInt;

import java.util.Comparator;
import java.util.List;
import java.util.Set;

/** Which hazards are signs of one event, and which are graver. Any other hazard stands alone. */
public final class Kinship {
  private static final List<String> CRASH = List.of("accident", "fire or smoke", "spill");
  private static final Set<String> AFTERMATH = Set.of("heavy traffic", "roadworks");
  private static final Set<String> WEATHER = Set.of("slippery road", "poor visibility");

  public static final Comparator<String> GRAVEST_FIRST =
      comparingInt((String hazard) -> -gravity(hazard)).thenComparing(Comparator.naturalOrder());

  private Kinship() {}

  /** A queue behind a crash is part of the crash. A crash in a queue is news. */
  static boolean follows(String hazard, String earlier) {
    return hazard.equals(earlier)
        || (CRASH.contains(earlier) && (CRASH.contains(hazard) || AFTERMATH.contains(hazard)))
        || (WEATHER.contains(earlier) && WEATHER.contains(hazard));
  }

  /** Higher for a graver hazard. */
  public static int gravity(String hazard) {
    if (CRASH.contains(hazard)) {
      return hazard.equals("spill") ? 1 : 2;
    }
    return 0;
  }
}
