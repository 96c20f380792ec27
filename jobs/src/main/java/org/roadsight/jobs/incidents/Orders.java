package org.roadsight.jobs.incidents;

import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.RoadsightException;
import org.roadsight.data.incidents.Change;
import org.roadsight.data.incidents.Decision;
import org.roadsight.data.incidents.Decision.Kind;
import org.roadsight.data.incidents.Dossier;
import org.roadsight.data.incidents.Snapshot;
import org.roadsight.data.incidents.Tracker;

/** Checks an operator's order against the incident as it stands, and carries it out. */
record Orders(Tracker tracker, Docket docket) {
  private static final Duration LONGEST_SNOOZE = Duration.ofDays(1);

  void carryOut(Order order, Dossier dossier, int version, String by, Instant now) {
    if (version != dossier.incident().version()) {
      Dossier.Entry last =
          dossier.history().reversed().stream()
              .filter(it -> it.by() != null || it.kind() == Change.Kind.ESCALATED)
              .findFirst()
              .orElse(dossier.history().getLast());
      throw new Overtaken(
          "Nothing was changed, because this came first: %s%s. Look again, then decide."
              .formatted(last.text(), last.by() == null ? "" : ", by " + last.by()));
    }
    switch (order) {
      case Order.Acknowledge() -> decide(dossier, Decision.of(Kind.ACKNOWLEDGE, by, now));
      case Order.Close() -> decide(dossier, Decision.of(Kind.CLOSE, by, now));
      case Order.Snooze(Duration duration) -> decide(dossier, snooze(duration, by, now));
      case Order.Judge judge -> decide(dossier, verdict(dossier, judge, by, now));
      case Order.Discard(String id) -> discard(dossier, snapshot(dossier, id), by, now);
      case Order.Undo() -> undo(dossier, by, now);
    }
  }

  private void decide(Dossier dossier, Decision decision) {
    if (!dossier.incident().open() && !decision.judges()) {
      throw new RoadsightException("It has closed already. It can still be marked true or false.");
    }
    Change change = tracker.decide(dossier.incident(), decision);
    docket.file(
        dossier.after(change, decision.by(), Announcements.words(decision)),
        judged(dossier, decision));
  }

  private void undo(Dossier dossier, String by, Instant now) {
    if (dossier.incident().decisions().isEmpty()) {
      throw new RoadsightException("There is no decision to undo.");
    }
    Decision last = dossier.incident().decisions().getLast();
    String text = "Undid \"%s\" of %s".formatted(Announcements.words(last), last.by());
    docket.file(
        dossier.after(tracker.undo(dossier.incident(), now), by, text), judged(dossier, last));
  }

  private void discard(Dossier dossier, Snapshot snapshot, String by, Instant now) {
    if (!dossier.labels(snapshot).isEmpty()) {
      throw new RoadsightException(
          "That picture has a label. Mask its frame, or undo the verdict.");
    }
    var change = new Change(Change.Kind.UPDATED, now, dossier.incident());
    docket.discard(dossier.after(change, by, "Deleted a picture"), snapshot);
  }

  private static Snapshot snapshot(Dossier dossier, String id) {
    return dossier
        .snapshot(id)
        .orElseThrow(() -> new RoadsightException("That picture is gone. Choose another."));
  }

  private static Decision snooze(Duration duration, String by, Instant now) {
    if (duration.toMinutes() < 1 || duration.compareTo(LONGEST_SNOOZE) > 0) {
      throw new RoadsightException("A snooze lasts from a minute to a day.");
    }
    return new Decision(Kind.SNOOZE, by, now, now.plus(duration), null, null);
  }

  private static Decision verdict(Dossier dossier, Order.Judge judge, String by, Instant now) {
    Snapshot snapshot = snapshot(dossier, judge.snapshot());
    if (!judge.real() || snapshot.causes().isEmpty()) {
      Kind kind = judge.real() ? Kind.TRUE : Kind.FALSE;
      return new Decision(kind, by, now, null, snapshot.id(), snapshot.hazard());
    }
    String cause = snapshot.causes().size() == 1 ? snapshot.causes().getFirst() : judge.cause();
    if (cause == null || !snapshot.causes().contains(cause)) {
      throw new RoadsightException(
          "Say which it shows: %s.".formatted(String.join(" or ", snapshot.causes())));
    }
    return new Decision(Kind.TRUE, by, now, null, snapshot.id(), cause);
  }

  private static @Nullable Snapshot judged(Dossier dossier, Decision decision) {
    return decision.snapshot() == null ? null : dossier.snapshot(decision.snapshot()).orElse(null);
  }
}
