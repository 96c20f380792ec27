package org.roadsight.data.workspace;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.statement.PreparedBatch;
import org.roadsight.data.review.Queued;

/**
 * The head of the label review queue, stored because ordering it takes a pass over every frame. A
 * frame leaves it with a correction, and comes back when that is undone.
 */
public final class QueueStore {
  public record Entry(String frameId, String reason) {}

  /** It is outdated if frames or proposals have changed since it was put in order. */
  public record State(int size, int left, boolean outdated) {}

  private final Jdbi jdbi;

  QueueStore(Jdbi jdbi) {
    this.jdbi = jdbi;
  }

  public State state() {
    return jdbi.withHandle(
        handle ->
            handle
                .select(
                    """
                    SELECT count(*), count(*) FILTER (WHERE NOT done), (SELECT footage != queued FROM change)
                    FROM label_queue
                    """)
                .map((row, _) -> new State(row.getInt(1), row.getInt(2), row.getBoolean(3)))
                .one());
  }

  public Optional<Entry> firstBut(Collection<String> frameIds) {
    return jdbi.withHandle(
        handle ->
            handle
                .select(
                    """
                    SELECT frame, reason FROM label_queue
                    WHERE NOT done AND frame NOT IN (SELECT value FROM json_each(?)) ORDER BY place LIMIT 1
                    """,
                    StoredJson.write(frameIds))
                .map((row, _) -> new Entry(row.getString(1), row.getString(2)))
                .findOne());
  }

  /** For a frame that turns out to need no review. */
  public void markDone(String frameId) {
    jdbi.useHandle(
        handle -> handle.execute("UPDATE label_queue SET done = 1 WHERE frame = ?", frameId));
  }

  public void replace(Supplier<List<Queued>> ordering) {
    // Read first, so that a change during the ordering leaves the queue outdated.
    long changes =
        jdbi.withHandle(
            handle -> handle.select("SELECT footage FROM change").mapTo(long.class).one());
    List<Queued> queue = ordering.get();
    jdbi.useTransaction(
        handle -> {
          handle.execute("DELETE FROM label_queue");
          PreparedBatch batch =
              handle.prepareBatch(
                  "INSERT INTO label_queue (reason, frame) SELECT ?, id FROM frame WHERE id = ?");
          queue.forEach(it -> batch.add(it.reason(), it.scene().frame().id()));
          batch.execute();
          handle.execute("UPDATE change SET queued = ?", changes);
        });
  }
}
