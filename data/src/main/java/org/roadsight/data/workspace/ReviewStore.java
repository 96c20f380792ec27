package org.roadsight.data.workspace;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.roadsight.data.writing.Item;
import org.roadsight.data.writing.Kind;
import org.roadsight.data.writing.Vote;

/** The queue of written items, and what reviewers decide. A page costs the same wherever it is. */
public final class ReviewStore {
  private final Jdbi jdbi;

  ReviewStore(Jdbi jdbi) {
    this.jdbi = jdbi;
  }

  /** The next items of one part of the queue. The first page comes after the ID 0. */
  public List<Item> page(Item.Place place, long afterId, int most) {
    return jdbi.withHandle(
        handle ->
            WrittenRows.read(
                handle, "place = ? AND id > ? ORDER BY id LIMIT ?", place.name(), afterId, most));
  }

  /** Those that exist. */
  public List<Item> items(Collection<Long> ids) {
    return jdbi.withHandle(handle -> WrittenRows.withIds(handle, ids));
  }

  /** Records the votes that conflict with nothing, in one transaction. Gives each one's outcome. */
  public List<Vote.Outcome> cast(List<Vote> votes) {
    return jdbi.inTransaction(
        handle -> {
          List<Vote.Outcome> outcomes = new ArrayList<>();
          votes.forEach(vote -> outcomes.add(cast(handle, vote)));
          return outcomes;
        });
  }

  private static Vote.Outcome cast(Handle handle, Vote vote) {
    Item before = WrittenRows.withIds(handle, List.of(vote.item())).getFirst();
    Vote.Outcome outcome = vote.on(before);
    if (outcome == Vote.Outcome.RECORDED || outcome == Vote.Outcome.STALE) {
      handle.execute(
          "INSERT INTO written_decision VALUES (?, ?, ?, ?)",
          before.id(),
          before.version() + 1,
          vote.decision().by(),
          StoredJson.write(vote.decision()));
      Item after = before.after(vote.decision());
      WrittenRows.settle(handle, List.of(after));
      StandingStore.settle(handle, after);
      Optional<String> told = before.toldToCaption();
      if (told.isPresent() && !told.equals(after.toldToCaption())) {
        withdrawOptimizedCaption(handle, before);
      }
    }
    return outcome;
  }

  private static void withdrawOptimizedCaption(Handle handle, Item source) {
    String condition = "kind = ? AND subject = (SELECT subject FROM written_item WHERE id = ?)";
    String kind = Kind.OPTIMIZED_CAPTION.name();
    handle.execute(
        "DELETE FROM written_draft WHERE item IN (SELECT id FROM written_item WHERE "
            + condition
            + ")",
        kind,
        source.id());
    WrittenRows.settle(handle, WrittenRows.read(handle, condition, kind, source.id()));
  }
}
