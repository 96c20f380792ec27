package org.roadsight.data.incidents;

import static java.util.stream.Collectors.toUnmodifiableSet;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.roadsight.data.incidents.Change.Kind;

/**
 * Follows the incidents of any number of cameras. The same observations always give the same
 * changes, IDs included. It is for one thread at a time.
 */
public final class Tracker {
  private final Rules rules;
  private final Map<String, CameraIncidents> cameras = new LinkedHashMap<>();

  public Tracker(Rules rules) {
    this(rules, List.of());
  }

  /** Goes on after a restart, with the incidents that are open or closed lately. */
  public Tracker(Rules rules, Collection<Incident> earlier) {
    this.rules = rules;
    earlier.forEach(this::put);
  }

  public List<Change> observe(Observation observation) {
    CameraIncidents own = at(observation.camera());
    if (observation instanceof Observation.Seen seen) {
      return own.see(seen);
    }
    own.goBlind();
    return List.of();
  }

  /** Announces again what nobody has acknowledged in time, and what is no longer snoozed. */
  public List<Change> remind(Instant now) {
    return open().stream()
        .filter(it -> it.ringing(now) && !now.isBefore(nextReminder(it)))
        .map(it -> new Change(Kind.REMINDED, now, put(it.announcedAt(now))))
        .toList();
  }

  public Change decide(Incident incident, Decision decision) {
    List<Decision> standing = new ArrayList<>(incident.decisions());
    standing.add(decision);
    Incident after = incident.withDecisions(standing);
    Kind kind =
        switch (decision.kind()) {
          case ACKNOWLEDGE -> Kind.ACKNOWLEDGED;
          case SNOOZE -> Kind.SNOOZED;
          case TRUE, FALSE -> Kind.JUDGED;
          case CLOSE -> Kind.CLOSED;
        };
    Instant now = decision.time();
    return new Change(kind, now, put(kind == Kind.CLOSED ? after.closedAt(now) : after));
  }

  /** Has an open incident ring again, whatever was decided of it. */
  public Change escalate(Incident incident, Instant now) {
    return new Change(Kind.ESCALATED, now, put(incident.escalatedAt(now)));
  }

  /** Takes back the last decision, of which there must be one. */
  public Change undo(Incident incident, Instant now) {
    List<Decision> standing = new ArrayList<>(incident.decisions());
    Decision undone = standing.removeLast();
    Incident after = incident.withDecisions(standing);
    boolean reopens =
        undone.kind() == Decision.Kind.CLOSE
            && undone.time().equals(incident.closed())
            && at(incident.camera()).incidents().stream()
                .noneMatch(it -> it.open() && it.opened().isAfter(undone.time()));
    return new Change(Kind.UNDONE, now, put(reopens ? after.closedAt(null) : after));
  }

  /** Drops the incidents that closed too long ago to reopen, also on cameras that are silent. */
  public void forget(Instant now) {
    cameras.values().forEach(own -> own.forget(now));
  }

  public List<Incident> open() {
    return cameras.values().stream()
        .flatMap(own -> own.incidents().stream())
        .filter(Incident::open)
        .toList();
  }

  /** The cameras with an open incident, or with a sighting that the next frames may confirm. */
  public Set<String> urgent(Instant now) {
    return cameras.entrySet().stream()
        .filter(it -> it.getValue().isUrgent(now))
        .map(Map.Entry::getKey)
        .collect(toUnmodifiableSet());
  }

  private Instant nextReminder(Incident incident) {
    return incident
        .snoozedUntil()
        .filter(incident.announced()::isBefore)
        .orElse(incident.announced().plus(rules.remindAfter()));
  }

  private Incident put(Incident incident) {
    at(incident.camera()).put(incident);
    return incident;
  }

  private CameraIncidents at(String camera) {
    return cameras.computeIfAbsent(camera, _ -> new CameraIncidents(rules));
  }
}
