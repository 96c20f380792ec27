package org.roadsight.jobs.looking;

import static java.util.Comparator.comparingDouble;

import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.SequencedSet;
import java.util.function.ToDoubleFunction;

/**
 * Cameras that wait for one tier. The most urgent goes next, and of equals the one that has waited
 * longest. Every fourth turn goes by waiting alone, so a camera with n ahead of it is served within
 * 4 (n + 1) turns whatever else arrives.
 */
final class Turns {
  static final int ROUND = 4;

  private final SequencedSet<String> waiting = new LinkedHashSet<>();
  private long taken;

  /** One that is waiting already keeps its place. */
  void add(String camera) {
    waiting.add(camera);
  }

  void remove(String camera) {
    waiting.remove(camera);
  }

  boolean isEmpty() {
    return waiting.isEmpty();
  }

  String take(ToDoubleFunction<String> urgency) {
    String next =
        ++taken % ROUND == 0
            ? waiting.getFirst()
            : Collections.max(waiting, comparingDouble(urgency));
    waiting.remove(next);
    return next;
  }
}
