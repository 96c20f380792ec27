package org.roadsight.data.scoring;

import java.util.List;

/**
 * A model with one attempt at each question, in their order.
 *
 * @param withoutNone the same, but for blind: it has other answers for the tables without "none"
 */
public record Entrant(
    String name,
    Role role,
    Exposure exposure,
    List<? extends Attempt> attempts,
    List<? extends Attempt> withoutNone) {
  public Entrant(String name, Role role, Exposure exposure, List<? extends Attempt> attempts) {
    this(name, role, exposure, attempts, attempts);
  }
}
