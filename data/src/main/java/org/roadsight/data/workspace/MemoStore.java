package org.roadsight.data.workspace;

import java.util.Optional;
import java.util.function.Supplier;
import org.jdbi.v3.core.Jdbi;

/**
 * Figures that take a pass over every frame. Each is kept until a frame, a correction, a proposal
 * or a camera changes, which triggers in the database count.
 */
public final class MemoStore {
  private final Jdbi jdbi;

  MemoStore(Jdbi jdbi) {
    this.jdbi = jdbi;
  }

  /** The record of this type that is kept, or else a new one, which is kept from now on. */
  public <T extends Record> T get(Class<T> type, Supplier<T> count) {
    // Read first, so that a change during the count leaves the memo out of date.
    long changes =
        jdbi.withHandle(
            handle -> handle.select("SELECT total FROM change").mapTo(long.class).one());
    Optional<String> kept =
        jdbi.withHandle(
            handle ->
                handle
                    .select(
                        "SELECT body FROM memo WHERE name = ? AND change = ?",
                        type.getName(),
                        changes)
                    .mapTo(String.class)
                    .findOne());
    if (kept.isPresent()) {
      return StoredJson.read(kept.get(), type);
    }
    T counted = count.get();
    jdbi.useHandle(
        handle ->
            handle.execute(
                "INSERT OR REPLACE INTO memo VALUES (?, ?, ?)",
                type.getName(),
                changes,
                StoredJson.write(counted)));
    return counted;
  }
}
