package org.roadsight.data.incidents;

import static java.util.Comparator.comparing;

import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.roadsight.data.incidents.Change.Kind;
import org.roadsight.data.incidents.Incident.Sign;

/** One camera's streaks, and its incidents that are open or could still reopen. */
final class CameraIncidents {
  private final Rules rules;
  private final Map<String, Streak> streaks = new HashMap<>();
  private final Map<String, Incident> incidents = new LinkedHashMap<>();

  CameraIncidents(Rules rules) {
    this.rules = rules;
  }

  /** A frame makes at most one change to an incident, however many hazards it shows. */
  List<Change> see(Observation.Seen seen) {
    Instant now = seen.time();
    forget(now);
    Map<String, Kind> changes = new LinkedHashMap<>();
    for (String hazard : seen.present().stream().sorted(Kinship.GRAVEST_FIRST).toList()) {
      Streak streak = streak(hazard);
      if (streak.add(seen.frame(), now, true)
          && streak.persists(rules)
          && showing(hazard).isEmpty()) {
        note(changes, raise(seen.camera(), hazard, now));
      }
    }
    for (String hazard : seen.absent().stream().sorted().toList()) {
      Streak streak = streak(hazard);
      if (streak.add(seen.frame(), now, false) && streak.cleared(rules, now)) {
        showing(hazard).forEach(incident -> note(changes, clear(incident, hazard, now)));
      }
    }
    return incidents.values().stream()
        .filter(it -> changes.containsKey(it.id()))
        .map(it -> new Change(changes.getOrDefault(it.id(), Kind.UPDATED), now, it))
        .toList();
  }

  void forget(Instant now) {
    incidents.values().removeIf(it -> it.closed() != null && !isRecent(it.closed(), now));
  }

  void goBlind() {
    streaks.values().forEach(Streak::goBlind);
  }

  boolean isUrgent(Instant now) {
    return incidents.values().stream().anyMatch(Incident::open)
        || streaks.values().stream().anyMatch(it -> it.suspected(now));
  }

  Collection<Incident> incidents() {
    return incidents.values();
  }

  void put(Incident incident) {
    incidents.put(incident.id(), incident);
  }

  private Change raise(String camera, String hazard, Instant now) {
    Optional<Incident> kin =
        incidents.values().stream()
            .filter(it -> it.hazards().stream().anyMatch(own -> Kinship.follows(hazard, own)))
            .filter(it -> (it.open() && !it.dismissed()) || it.hazards().contains(hazard))
            .max(comparing(Incident::open).thenComparing(Incident::opened));
    if (kin.isEmpty()) {
      return new Change(Kind.OPENED, now, Incident.opening(camera, hazard, now));
    }
    Incident before = kin.get();
    Incident after = before.with(new Sign(hazard, null)).closedAt(null);
    if (escalates(before, hazard, now)) {
      return new Change(Kind.ESCALATED, now, after.escalatedAt(now));
    }
    return new Change(before.open() ? Kind.UPDATED : Kind.REOPENED, now, after);
  }

  /** Debris that was acknowledged must not hide the crash that it then causes. */
  private boolean escalates(Incident incident, String hazard, Instant now) {
    boolean stillRinging = incident.decisions().isEmpty() && isRecent(incident.opened(), now);
    return !stillRinging
        && incident.signs().stream()
            .filter(it -> it.cleared() == null || isRecent(it.cleared(), now))
            .allMatch(it -> Kinship.gravity(it.hazard()) < Kinship.gravity(hazard));
  }

  private static Change clear(Incident incident, String hazard, Instant now) {
    Incident after = incident.with(new Sign(hazard, now));
    return after.showing().isEmpty()
        ? new Change(Kind.CLOSED, now, after.closedAt(now))
        : new Change(Kind.UPDATED, now, after);
  }

  private void note(Map<String, Kind> changes, Change change) {
    put(change.incident());
    changes.merge(change.incident().id(), change.kind(), CameraIncidents::weightier);
  }

  private static Kind weightier(Kind one, Kind other) {
    return one == Kind.UPDATED ? other : one;
  }

  private List<Incident> showing(String hazard) {
    return incidents.values().stream()
        .filter(it -> it.open() && it.showing().contains(hazard))
        .toList();
  }

  private boolean isRecent(Instant then, Instant now) {
    return now.isBefore(then.plus(rules.sameEvent()));
  }

  private Streak streak(String hazard) {
    return streaks.computeIfAbsent(hazard, _ -> new Streak());
  }
}
