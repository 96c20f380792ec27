package org.roadsight.data.workspace;

import static java.util.Comparator.comparingInt;

import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.roadsight.data.writing.Decision;
import org.roadsight.data.writing.Item;
import org.roadsight.data.writing.Panel;
import org.roadsight.data.writing.State;

/** Where the review of written items stands. Nothing here takes a pass over all items. */
public final class StandingStore {
  private final Jdbi jdbi;

  StandingStore(Jdbi jdbi) {
    this.jdbi = jdbi;
  }

  /** How many items have each place and state. Stale ones are not counted. */
  public record Count(Item.Place place, State state, long items) {}

  public List<Count> counts() {
    return jdbi.withHandle(
        handle ->
            handle
                .select("SELECT place, state, total FROM written_count")
                .map(
                    (row, _) ->
                        new Count(
                            Item.Place.valueOf(row.getString(1)),
                            State.valueOf(row.getString(2)),
                            row.getLong(3)))
                .list());
  }

  /** The first item of a place, after this ID, on which no decision of the reviewer's stands. */
  public Optional<Item> next(Item.Place place, long afterId, String reviewer) {
    String condition =
        """
        place = ? AND id > ?
        AND NOT EXISTS (SELECT 1 FROM written_standing WHERE item = id AND reviewer = ?)
        ORDER BY id LIMIT 1
        """;
    return jdbi
        .withHandle(
            handle -> WrittenRows.read(handle, condition, place.name(), afterId, key(reviewer)))
        .stream()
        .findFirst();
  }

  /** The items on which a decision of the reviewer's stands, the latest decision first. */
  public List<Item> decidedBy(String reviewer, int most) {
    return jdbi.withHandle(
        handle -> {
          List<Long> ids =
              handle
                  .select(
                      "SELECT item FROM written_standing WHERE reviewer = ? ORDER BY time DESC LIMIT ?",
                      key(reviewer),
                      most)
                  .mapTo(long.class)
                  .list();
          return WrittenRows.withIds(handle, ids).stream()
              .sorted(comparingInt(it -> ids.indexOf(it.id())))
              .toList();
        });
  }

  public Panel panel() {
    String reviewers =
        """
        SELECT reviewer, sum(verdict = 'ACCEPT'), sum(verdict = 'AMEND'), sum(verdict = 'REJECT'), max(time)
        FROM written_standing GROUP BY reviewer
        """;
    String pairs = "SELECT one, other, count(*), sum(agree) FROM written_pair GROUP BY one, other";
    return jdbi.withHandle(
        handle ->
            new Panel(
                handle
                    .select(reviewers)
                    .map(
                        (row, _) ->
                            new Panel.Reviewer(
                                row.getString(1),
                                row.getLong(2),
                                row.getLong(3),
                                row.getLong(4),
                                Instant.ofEpochMilli(row.getLong(5))))
                    .list(),
                handle
                    .select(pairs)
                    .map(
                        (row, _) ->
                            new Panel.Pair(
                                row.getString(1), row.getString(2), row.getInt(3), row.getInt(4)))
                    .list()));
  }

  /** Stores what follows from an item's decisions, after one was added. */
  static void settle(Handle handle, Item item) {
    handle.execute("DELETE FROM written_standing WHERE item = ?", item.id());
    handle.execute("DELETE FROM written_pair WHERE item = ?", item.id());
    List<Decision> decisions = item.decisions();
    for (Decision one : decisions) {
      handle.execute(
          "INSERT INTO written_standing VALUES (?, ?, ?, ?)",
          item.id(),
          one.by(),
          one.verdict().name(),
          one.time().toEpochMilli());
      for (Decision other : decisions) {
        if (one.by().compareTo(other.by()) < 0) {
          handle.execute(
              "INSERT INTO written_pair VALUES (?, ?, ?, ?)",
              item.id(),
              one.by(),
              other.by(),
              one.agreesWith(other));
        }
      }
    }
  }

  private static String key(String reviewer) {
    return reviewer.toLowerCase(Locale.ROOT);
  }
}
