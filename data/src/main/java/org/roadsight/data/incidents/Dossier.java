package org.roadsight.data.incidents;

import com.google.common.collect.Comparators;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.roadsight.data.scene.Label;

/**
 * All that is kept of an incident.
 *
 * @param snapshots the oldest first
 * @param history likewise. Of reminders in a row, it holds the last.
 * @param steps how many changes there have been, which numbers the notifications
 */
public record Dossier(Incident incident, List<Snapshot> snapshots, List<Entry> history, int steps) {
  private static final int MOST_SNAPSHOTS = 24;
  private static final int MOST_MACHINE_ENTRIES = 100;
  private static final Duration FIRST_REFRESH = Duration.ofMinutes(1);

  /** {@code by} is null for what the monitor did. */
  public record Entry(Instant time, Change.Kind kind, @Nullable String by, String text) {}

  public Dossier {
    snapshots = List.copyOf(snapshots);
    history = List.copyOf(history);
  }

  public static Dossier of(Incident incident) {
    return new Dossier(incident, List.of(), List.of(), 0);
  }

  public String id() {
    return incident.id();
  }

  public Dossier after(Change change, @Nullable String by, String text) {
    List<Entry> entries = new ArrayList<>(history);
    if (change.kind() == Change.Kind.REMINDED && entries.getLast().kind() == change.kind()) {
      entries.removeLast();
    }
    entries.add(new Entry(change.time(), change.kind(), by, text));
    List<Entry> machine = entries.stream().filter(it -> it.by() == null).toList();
    if (machine.size() > MOST_MACHINE_ENTRIES) {
      entries.remove(machine.get(1));
    }
    return new Dossier(change.incident(), snapshots, entries, steps + 1);
  }

  /** Adds a snapshot, or replaces the one with its ID. The first and the judged always stay. */
  public Dossier with(Snapshot snapshot) {
    List<Snapshot> all = new ArrayList<>(snapshots);
    all.replaceAll(it -> it.id().equals(snapshot.id()) ? snapshot : it);
    if (!all.contains(snapshot)) {
      if (all.size() >= MOST_SNAPSHOTS) {
        all.stream().skip(1).filter(it -> verdict(it).isEmpty()).findFirst().ifPresent(all::remove);
      }
      all.add(snapshot);
    }
    return new Dossier(incident, all, history, steps);
  }

  /** The gaps double, so that roadworks that last for weeks take a handful of pictures. */
  public boolean wantsSnapshot(Instant now) {
    if (snapshots.isEmpty()) {
      return true;
    }
    Instant last = snapshots.getLast().time();
    Duration gap = Comparators.max(FIRST_REFRESH, Duration.between(incident.opened(), last));
    return !now.isBefore(last.plus(gap));
  }

  public Optional<Snapshot> snapshot(String id) {
    return snapshots.stream().filter(it -> it.id().equals(id)).findFirst();
  }

  /** What the standing verdict on a snapshot says of its frame, if there is one. */
  public List<Label> labels(Snapshot snapshot) {
    return verdict(snapshot).map(snapshot::labels).orElse(List.of());
  }

  private Optional<Decision> verdict(Snapshot snapshot) {
    return incident.decisions().reversed().stream()
        .filter(it -> snapshot.id().equals(it.snapshot()))
        .findFirst();
  }
}
