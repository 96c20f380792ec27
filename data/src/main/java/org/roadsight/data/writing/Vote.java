package org.roadsight.data.writing;

import java.util.List;
import java.util.Optional;

/**
 * A decision on its way to an item.
 *
 * @param seenVersion the item's version when the reviewer was shown it
 */
public record Vote(long item, int seenVersion, Decision decision) {
  public enum Outcome {
    RECORDED,
    /** The reviewer has decided just this already, or has nothing to undo. */
    UNCHANGED,
    /** Someone of the same name has decided otherwise since the item was shown. That stands. */
    CONFLICT,
    /** Recorded, but the labels have changed, so the item is in no dataset. */
    STALE
  }

  public Outcome on(Item current) {
    List<Decision> history = current.history();
    Optional<Decision> unseen =
        history.stream()
            .skip(seenVersion)
            .filter(it -> it.isBy(decision.reviewer()))
            .reduce((_, later) -> later);
    Optional<Decision> standing = current.decisionOf(decision.reviewer());
    boolean changesNothing =
        decision.verdict() == Decision.Verdict.UNDO
            ? standing.isEmpty() || unseen.filter(decision::saysTheSameAs).isPresent()
            : standing.filter(decision::saysTheSameAs).isPresent();
    if (changesNothing) {
      return Outcome.UNCHANGED;
    }
    if (unseen.isPresent()) {
      return Outcome.CONFLICT;
    }
    return current.stale() ? Outcome.STALE : Outcome.RECORDED;
  }
}
