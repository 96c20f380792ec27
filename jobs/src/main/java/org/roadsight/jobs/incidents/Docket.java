package org.roadsight.jobs.incidents;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.EnumMultiset;
import com.google.common.collect.ImmutableMultiset;
import com.google.common.collect.Multiset;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.files.Sha256;
import org.roadsight.data.checks.Check;
import org.roadsight.data.checks.Explanation;
import org.roadsight.data.checks.Reading;
import org.roadsight.data.incidents.Change;
import org.roadsight.data.incidents.Dossier;
import org.roadsight.data.incidents.Incident;
import org.roadsight.data.incidents.Kinship;
import org.roadsight.data.incidents.Snapshot;
import org.roadsight.data.workspace.IncidentStore.Filed;

/**
 * The dossiers in memory: those that are open, could reopen, or are not stored yet. Each change to
 * one goes to the scribe. It is for one thread at a time.
 */
final class Docket {
  private final Map<String, Dossier> dossiers = new HashMap<>();
  private final Multiset<Change.Kind> changes = EnumMultiset.create(Change.Kind.class);
  private final Watched watched;
  private final Announcements announcements;
  private final Scribe scribe;

  Docket(List<Dossier> stored, Watched watched, Announcements announcements, Scribe scribe) {
    stored.forEach(it -> dossiers.put(it.id(), it));
    this.watched = watched;
    this.announcements = announcements;
    this.scribe = scribe;
  }

  Optional<Dossier> find(String id) {
    return Optional.ofNullable(dossiers.get(id));
  }

  Dossier of(Incident incident) {
    return dossiers.getOrDefault(incident.id(), Dossier.of(incident));
  }

  Stream<Dossier> open() {
    return dossiers.values().stream().filter(it -> it.incident().open());
  }

  Multiset<Change.Kind> changes() {
    return ImmutableMultiset.copyOf(changes);
  }

  /** Files and announces what the monitor did. */
  void enter(Dossier before, Change change) {
    file(before.after(change, null, Announcements.words(change)), null);
  }

  /** Files a dossier, and announces the last entry of its history. */
  void file(Dossier after, @Nullable Snapshot judged) {
    dossiers.put(after.id(), after);
    changes.add(after.history().getLast().kind());
    scribe.add(new Filed(after, judged, announcements.of(after)));
  }

  /** Files a change that is worth no message. */
  void amend(Dossier after) {
    dossiers.put(after.id(), after);
    scribe.add(new Filed(after, null, null));
  }

  /** Files a dossier, and deletes the picture of one of its snapshots. */
  void discard(Dossier after, Snapshot snapshot) {
    scribe.discard(snapshot);
    amend(after);
  }

  /** With a snapshot of the check, if that shows any of the incident's hazards. */
  Dossier photographed(Dossier dossier, Incident incident, Check check, Optional<byte[]> jpeg) {
    List<Reading> readings = showing(incident, check);
    if (readings.isEmpty()) {
      return dossier;
    }
    Reading gravest = readings.getFirst();
    var snapshot =
        new Snapshot(
            Sha256.ofValue(List.of(incident.id(), check.time().toString(), check.sequence()))
                .substring(0, 16),
            check.time(),
            watched.drawn(),
            gravest.hazard(),
            watched.hazards().get().stream()
                .filter(it -> gravest.validated() && it.hazard().equals(gravest.hazard()))
                .flatMap(it -> it.causes().stream())
                .toList(),
            gravest.probability(),
            gravest.threshold(),
            readings.stream().flatMap(it -> it.boxes().stream()).distinct().toList(),
            explanation(readings));
    jpeg.ifPresent(bytes -> scribe.add(incident.camera(), snapshot, bytes));
    return dossier.with(snapshot);
  }

  /** Forgets those that closed before this time, once they are safely stored. */
  void forget(Instant before) {
    if (scribe.isIdle()) {
      dossiers
          .values()
          .removeIf(
              it -> it.incident().closed() != null && it.incident().closed().isBefore(before));
    }
  }

  /** The check's readings that bear the incident out, the gravest first. */
  static List<Reading> showing(Incident incident, Check check) {
    return check.readings().stream()
        .filter(it -> it.present() && incident.showing().contains(it.hazard()))
        .sorted(comparing(Reading::hazard, Kinship.GRAVEST_FIRST))
        .toList();
  }

  static String explanation(List<Reading> readings) {
    return readings.stream()
        .flatMap(it -> Stream.ofNullable(it.explanation()))
        .map(Explanation::text)
        .collect(joining("\n"));
  }
}
