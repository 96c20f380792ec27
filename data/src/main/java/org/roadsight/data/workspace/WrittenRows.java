package org.roadsight.data.workspace;

import static com.google.common.collect.ImmutableListMultimap.toImmutableListMultimap;
import static java.util.Objects.requireNonNull;
import static org.roadsight.data.workspace.StoredJson.AMONG;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.PreparedBatch;
import org.roadsight.data.writing.Decision;
import org.roadsight.data.writing.Draft;
import org.roadsight.data.writing.Item;
import org.roadsight.data.writing.Kind;
import org.roadsight.data.writing.State;
import org.roadsight.data.writing.Subject;

/** Items as rows of the tables {@code written_*}. */
final class WrittenRows {

  private record Head(long id, long subject, Kind kind, String question) {}

  private record Shown(Subject subject, boolean stale) {}

  private WrittenRows() {}

  static List<Item> withIds(Handle handle, Collection<Long> ids) {
    return read(handle, "id" + AMONG + " ORDER BY id", StoredJson.write(ids));
  }

  static List<Item> ofSubjects(Handle handle, Collection<Long> subjects) {
    return read(handle, "subject" + AMONG + " ORDER BY id", StoredJson.write(subjects));
  }

  /** The items that an SQL condition on {@code written_item} selects, in its order. */
  static List<Item> read(Handle handle, String condition, Object... arguments) {
    List<Head> heads =
        handle
            .select(
                "SELECT id, subject, kind, question FROM written_item WHERE " + condition,
                arguments)
            .map(
                (row, _) ->
                    new Head(
                        row.getLong(1),
                        row.getLong(2),
                        Kind.valueOf(row.getString(3)),
                        row.getString(4)))
            .list();
    String ids = StoredJson.write(Lists.transform(heads, Head::id));
    ListMultimap<Long, Draft> drafts = parts(handle, "written_draft", "id", ids, Draft.class);
    ListMultimap<Long, Decision> history =
        parts(handle, "written_decision", "version", ids, Decision.class);
    Map<Long, Shown> subjects = new HashMap<>();
    handle
        .select(
            "SELECT id, body, stale FROM written_subject WHERE id" + AMONG,
            StoredJson.write(Lists.transform(heads, Head::subject)))
        .map(
            (row, _) ->
                Map.entry(
                    row.getLong(1),
                    new Shown(StoredJson.read(row.getString(2), Subject.class), row.getBoolean(3))))
        .forEach(it -> subjects.put(it.getKey(), it.getValue()));
    return heads.stream()
        .map(
            head -> {
              Shown shown = requireNonNull(subjects.get(head.subject()));
              return new Item(
                  head.id(),
                  shown.subject(),
                  shown.stale(),
                  head.kind(),
                  head.question(),
                  drafts.get(head.id()),
                  history.get(head.id()));
            })
        .toList();
  }

  /** Stores what follows from the items' drafts and decisions, after these have changed. */
  static void settle(Handle handle, List<Item> items) {
    PreparedBatch places =
        handle.prepareBatch("UPDATE written_item SET state = ?, place = ? WHERE id = ?");
    PreparedBatch upheld =
        handle.prepareBatch("UPDATE written_draft SET upheld = ? WHERE item = ? AND body = ?");
    for (Item item : items) {
      State state = item.state();
      places.add(state.name(), item.place().name(), item.id());
      boolean settled = state == State.ACCEPTED || state == State.REJECTED;
      if (item.version() > 0) {
        for (Draft draft : item.drafts()) {
          upheld
              .bind(
                  0, settled ? Boolean.valueOf(item.references().contains(draft.response())) : null)
              .bind(1, item.id())
              .bind(2, StoredJson.write(draft))
              .add();
        }
      }
    }
    places.execute();
    upheld.execute();
  }

  private static <T> ListMultimap<Long, T> parts(
      Handle handle, String table, String order, String ids, Class<T> type) {
    return handle
        .select(
            "SELECT item, body FROM " + table + " WHERE item" + AMONG + " ORDER BY item, " + order,
            ids)
        .map((row, _) -> Map.entry(row.getLong(1), StoredJson.read(row.getString(2), type)))
        .collect(toImmutableListMultimap(Map.Entry::getKey, Map.Entry::getValue));
  }
}
