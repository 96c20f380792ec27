package org.roadsight.data.workspace;

import static java.util.stream.Collectors.toMap;

import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;
import org.roadsight.data.incidents.Blackouts;
import org.roadsight.data.incidents.Dossier;
import org.roadsight.data.incidents.Incident;
import org.roadsight.data.incidents.Message;
import org.roadsight.data.incidents.Snapshot;

/** Incidents and blind cameras. A change, its labels and its messages are stored all or none. */
public final class IncidentStore {
  /** Something to store. */
  public sealed interface Fact {}

  /** {@code judged} is a snapshot whose labels may have changed. */
  public record Filed(Dossier dossier, @Nullable Snapshot judged, @Nullable Message message)
      implements Fact {}

  public record Noticed(Blackouts.Notice notice, Message message) implements Fact {}

  private final Jdbi jdbi;

  IncidentStore(Jdbi jdbi) {
    this.jdbi = jdbi;
  }

  /** Stores the facts in order, and puts their messages into each destination's outbox. */
  public void save(List<Fact> facts, Collection<String> destinations, Instant now) {
    jdbi.useTransaction(
        handle -> {
          for (Fact fact : facts) {
            Message message =
                switch (fact) {
                  case Filed filed -> file(handle, filed);
                  case Noticed noticed -> note(handle, noticed);
                };
            if (message != null) {
              destinations.forEach(it -> Outbox.add(handle, it, message, now));
            }
          }
        });
  }

  public Optional<Dossier> find(String id) {
    return read("id = ?", id).stream().findFirst();
  }

  /** Those that are open, or closed after that time. */
  public List<Dossier> current(Instant closedAfter) {
    return read("closed IS NULL OR closed > ? ORDER BY opened, id", closedAfter.toEpochMilli());
  }

  /** A page of closed incidents, the last to open first, of one camera or of all. */
  public List<Dossier> past(@Nullable String camera, @Nullable String afterId, int most) {
    return read(
        """
        closed IS NOT NULL AND (? IS NULL OR camera = ?)
        AND (? IS NULL OR (opened, id) < (SELECT opened, id FROM incident WHERE id = ?))
        ORDER BY opened DESC, id DESC LIMIT ?
        """,
        camera,
        camera,
        afterId,
        afterId,
        most);
  }

  /** The cameras that were last announced as blind, with their reasons. */
  public Map<String, String> blind() {
    return jdbi.withHandle(
        handle ->
            handle
                .select("SELECT camera, reason FROM blind_camera")
                .map((row, _) -> Map.entry(row.getString(1), row.getString(2)))
                .collect(toMap(Map.Entry::getKey, Map.Entry::getValue)));
  }

  private List<Dossier> read(String condition, @Nullable Object... arguments) {
    return jdbi.withHandle(
        handle ->
            handle
                .select("SELECT body FROM incident WHERE " + condition, arguments)
                .map((row, _) -> StoredJson.read(row.getString(1), Dossier.class))
                .list());
  }

  private static @Nullable Message file(Handle handle, Filed filed) {
    Incident incident = filed.dossier().incident();
    handle.execute(
        "INSERT OR REPLACE INTO incident VALUES (?, ?, ?, ?, ?)",
        incident.id(),
        incident.camera(),
        incident.opened().toEpochMilli(),
        incident.closed() == null ? null : incident.closed().toEpochMilli(),
        StoredJson.write(filed.dossier()));
    if (filed.judged() != null) {
      IncidentPictures.label(handle, filed.judged(), filed.dossier().labels(filed.judged()));
    }
    return filed.message();
  }

  private static Message note(Handle handle, Noticed noticed) {
    noticed
        .notice()
        .blind()
        .forEach(
            (camera, reason) ->
                handle.execute(
                    "INSERT OR REPLACE INTO blind_camera VALUES (?, ?)", camera, reason));
    handle.execute(
        "DELETE FROM blind_camera WHERE camera" + StoredJson.AMONG,
        StoredJson.write(noticed.notice().seeing()));
    return noticed.message();
  }
}
