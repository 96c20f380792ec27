package org.roadsight.data.workspace;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;
import org.roadsight.data.writing.Fault;
import org.roadsight.data.writing.State;
import org.roadsight.data.writing.Step;
import org.roadsight.data.writing.Subject;
import org.roadsight.data.writing.WritingSummary;
import org.roadsight.data.writing.WritingSummary.Acceptance;
import org.roadsight.data.writing.WritingSummary.SetAside;

/** Counts of what has been written and reviewed. Triggers keep them, so no item is read. */
public final class WritingTally {
  private static final String DRAFTS =
      "SELECT writer, nullif(fault, ''), drafts, reviewed, upheld FROM written_draft_count WHERE drafts > 0";
  private static final String STATES =
      """
      SELECT state, sum(total) FROM written_count WHERE total > 0 GROUP BY state
      UNION ALL SELECT 'STALE', count(*) FROM written_item WHERE place = 'STALE' HAVING count(*) > 0
      """;
  private static final String ASIDE =
      " FROM written_aside JOIN written_subject ON id = subject WHERE NOT stale";

  private record Group(
      String writer, @Nullable String fault, long all, long reviewed, long upheld) {}

  private final Jdbi jdbi;

  WritingTally(Jdbi jdbi) {
    this.jdbi = jdbi;
  }

  /** By writer, then in the order of writing. */
  public List<SetAside> setAside() {
    return jdbi.withHandle(
        handle ->
            handle
                .select("SELECT writer, body, step, reason" + ASIDE + " ORDER BY writer, id, step")
                .map(
                    (row, _) ->
                        new SetAside(
                            row.getString(1),
                            StoredJson.read(row.getString(2), Subject.class).title(),
                            Step.valueOf(row.getString(3)).key(),
                            row.getString(4)))
                .list());
  }

  public WritingSummary summary() {
    return jdbi.withHandle(
        handle -> {
          Map<State, Long> items = new EnumMap<>(State.class);
          handle
              .select(STATES)
              .map((row, _) -> Map.entry(State.valueOf(row.getString(1)), row.getLong(2)))
              .forEach(it -> items.put(it.getKey(), it.getValue()));
          int reviewers =
              handle
                  .select("SELECT count(DISTINCT reviewer) FROM written_decision")
                  .mapTo(int.class)
                  .one();
          return new WritingSummary(writers(handle), items, reviewers);
        });
  }

  private static List<Acceptance> writers(Handle handle) {
    List<Group> groups =
        handle
            .select(DRAFTS)
            .map(
                (row, _) ->
                    new Group(
                        row.getString(1),
                        row.getString(2),
                        row.getLong(3),
                        row.getLong(4),
                        row.getLong(5)))
            .list();
    List<String> aside = handle.select("SELECT writer" + ASIDE).mapTo(String.class).list();
    return Stream.concat(groups.stream().map(Group::writer), aside.stream())
        .distinct()
        .sorted()
        .map(
            writer ->
                acceptance(
                    writer,
                    groups.stream().filter(it -> it.writer().equals(writer)).toList(),
                    aside.stream().filter(writer::equals).count()))
        .toList();
  }

  private static Acceptance acceptance(String writer, List<Group> groups, long setAside) {
    Map<Fault.Check, Long> faults = new EnumMap<>(Fault.Check.class);
    var passed = new Group(writer, null, 0, 0, 0);
    for (Group group : groups) {
      if (group.fault() == null) {
        passed = group;
      } else {
        faults.put(Fault.Check.valueOf(group.fault()), group.all());
      }
    }
    long written = groups.stream().mapToLong(Group::all).sum();
    return new Acceptance(
        writer, written, passed.all(), faults, passed.reviewed(), passed.upheld(), setAside);
  }
}
