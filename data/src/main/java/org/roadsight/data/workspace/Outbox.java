package org.roadsight.data.workspace;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;
import org.roadsight.data.incidents.Message;

/** The messages that each destination has yet to take. One leaves only when it was delivered. */
public final class Outbox {
  /** {@code attempts} are those that failed. */
  public record Letter(long row, Message message, int attempts, Instant due) {}

  /** {@code error} is that of a failed attempt. */
  public record Backlog(String destination, int waiting, Instant oldest, @Nullable String error) {}

  private final Jdbi jdbi;

  Outbox(Jdbi jdbi) {
    this.jdbi = jdbi;
  }

  /** Of the messages that are the first of their subject, the one that is due soonest. */
  public Optional<Letter> next(String destination) {
    return jdbi.withHandle(
        handle ->
            handle
                .select(
                    """
                    SELECT row, id, subject, type, body, attempts, due FROM outbox WHERE row IN
                      (SELECT min(row) FROM outbox WHERE destination = ? GROUP BY subject)
                    ORDER BY due, row LIMIT 1
                    """,
                    destination)
                .map(
                    (row, _) ->
                        new Letter(
                            row.getLong(1),
                            new Message(
                                row.getString(2),
                                row.getString(3),
                                row.getString(4),
                                row.getString(5)),
                            row.getInt(6),
                            Instant.ofEpochMilli(row.getLong(7))))
                .findOne());
  }

  public void delivered(Letter letter) {
    jdbi.useHandle(handle -> handle.execute("DELETE FROM outbox WHERE row = ?", letter.row()));
  }

  public void failed(Letter letter, String error, Instant due) {
    jdbi.useHandle(
        handle ->
            handle.execute(
                "UPDATE outbox SET attempts = attempts + 1, error = ?, due = ? WHERE row = ?",
                error,
                due.toEpochMilli(),
                letter.row()));
  }

  /** Ends the waits of a destination that has come back, or may have been set up anew. */
  public void hurry(String destination) {
    jdbi.useHandle(
        handle ->
            handle.execute(
                "UPDATE outbox SET due = 0 WHERE destination = ? AND due > 0", destination));
  }

  /** Of the destinations that have any. */
  public List<Backlog> backlogs() {
    return jdbi.withHandle(
        handle ->
            handle
                .select(
                    """
                    SELECT destination, count(*), min(created), max(error) FROM outbox
                    GROUP BY destination
                    """)
                .map(
                    (row, _) ->
                        new Backlog(
                            row.getString(1),
                            row.getInt(2),
                            Instant.ofEpochMilli(row.getLong(3)),
                            row.getString(4)))
                .list());
  }

  /** Drops old messages for destinations other than these. */
  public void abandon(List<String> destinations, Instant before) {
    jdbi.useHandle(
        handle ->
            handle.execute(
                "DELETE FROM outbox WHERE created < ? AND destination NOT" + StoredJson.AMONG,
                before.toEpochMilli(),
                StoredJson.write(destinations)));
  }

  static void add(Handle handle, String destination, Message message, Instant now) {
    handle.execute(
        "INSERT INTO outbox (destination, id, subject, type, body, created) VALUES (?, ?, ?, ?, ?, ?)",
        destination,
        message.id(),
        message.subject(),
        message.type(),
        message.body(),
        now.toEpochMilli());
  }
}
