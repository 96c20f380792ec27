package org.roadsight.data.workspace;

import static java.util.stream.Collectors.toMap;
import static org.roadsight.data.workspace.StoredJson.AMONG;

import com.google.common.collect.ImmutableMultiset;
import com.google.common.collect.Lists;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.statement.PreparedBatch;
import org.roadsight.core.chat.Reply;
import org.roadsight.data.writing.Draft;
import org.roadsight.data.writing.Item;
import org.roadsight.data.writing.Subject;
import org.roadsight.data.writing.Submission;

/** Writers' replies, and the items made of them. Nothing here can touch a reviewer's decision. */
public final class WritingStore {
  private static final int SUBJECTS_PER_TRANSACTION = 200;

  private final Jdbi jdbi;

  WritingStore(Jdbi jdbi) {
    this.jdbi = jdbi;
  }

  public boolean isEmpty() {
    return jdbi.withHandle(
        handle ->
            handle
                .select("SELECT NOT EXISTS (SELECT 1 FROM written_subject)")
                .mapTo(boolean.class)
                .one());
  }

  /** Those of the replies that are stored, by key. */
  public Map<String, Reply> replies(Collection<String> keys) {
    return jdbi.withHandle(
        handle ->
            handle
                .select(
                    "SELECT key, body FROM written_reply WHERE key" + AMONG, StoredJson.write(keys))
                .map(
                    (row, _) ->
                        Map.entry(row.getString(1), StoredJson.read(row.getString(2), Reply.class)))
                .collect(toMap(Map.Entry::getKey, Map.Entry::getValue)));
  }

  public void putReplies(Map<String, Reply> replies) {
    jdbi.useTransaction(
        handle -> {
          PreparedBatch batch =
              handle.prepareBatch("INSERT OR REPLACE INTO written_reply VALUES (?, ?)");
          replies.forEach((key, reply) -> batch.add(key, StoredJson.write(reply)));
          batch.execute();
        });
  }

  /** Replaces what each writer had for that subject and step, all or none. */
  public void put(List<Submission> submissions) {
    jdbi.useTransaction(handle -> submissions.forEach(it -> put(handle, it)));
  }

  /** The items about the subjects with these keys, oldest first. */
  public List<Item> items(Collection<String> subjectKeys) {
    return jdbi.withHandle(
        handle ->
            WrittenRows.read(
                handle,
                "subject IN (SELECT id FROM written_subject WHERE key" + AMONG + ") ORDER BY id",
                StoredJson.write(subjectKeys)));
  }

  /** All that are not stale, oldest first. */
  public List<Subject> subjects() {
    return jdbi.withHandle(
        handle ->
            handle
                .select("SELECT body FROM written_subject WHERE NOT stale ORDER BY id")
                .map((row, _) -> StoredJson.read(row.getString(1), Subject.class))
                .list());
  }

  /** Marks the subjects that fail the test as stale, and revives those that pass it again. */
  public void markStale(Predicate<Subject> isCurrent) {
    record Mark(long id, boolean was, boolean stale) {}
    List<Mark> changed =
        jdbi.withHandle(
            handle ->
                handle
                    .select("SELECT id, stale, body FROM written_subject")
                    .map(
                        (row, _) ->
                            new Mark(
                                row.getLong(1),
                                row.getBoolean(2),
                                !isCurrent.test(StoredJson.read(row.getString(3), Subject.class))))
                    .filter(it -> it.was() != it.stale())
                    .list());
    for (List<Mark> some : Lists.partition(changed, SUBJECTS_PER_TRANSACTION)) {
      jdbi.useTransaction(
          handle -> {
            some.forEach(
                it ->
                    handle.execute(
                        "UPDATE written_subject SET stale = ? WHERE id = ?", it.stale(), it.id()));
            WrittenRows.settle(
                handle, WrittenRows.ofSubjects(handle, Lists.transform(some, Mark::id)));
          });
    }
  }

  /** The same for one subject, which was found to be stale. */
  public void markStale(Subject subject) {
    jdbi.useTransaction(
        handle -> {
          long id = idOf(handle, subject);
          handle.execute("UPDATE written_subject SET stale = 1 WHERE id = ?", id);
          WrittenRows.settle(handle, WrittenRows.ofSubjects(handle, List.of(id)));
        });
  }

  private static void put(Handle handle, Submission submission) {
    long subject = idOf(handle, submission.subject());
    String writer = submission.writer();
    String step = submission.step().name();
    handle.execute(
        "DELETE FROM written_aside WHERE subject = ? AND writer = ? AND step = ?",
        subject,
        writer,
        step);
    if (submission.trouble() != null) {
      handle.execute(
          "INSERT INTO written_aside VALUES (?, ?, ?, ?)",
          subject,
          writer,
          step,
          submission.trouble());
    }
    List<Item> earlier =
        WrittenRows.ofSubjects(handle, List.of(subject)).stream()
            .filter(item -> submission.step().yields(item.kind()))
            .toList();
    List<Draft> own =
        earlier.stream()
            .flatMap(it -> it.drafts().stream())
            .filter(it -> it.writer().equals(writer))
            .toList();
    // A failure to reach a writer must not cost what it wrote before.
    boolean failed = submission.trouble() != null && submission.drafts().isEmpty();
    if (failed
        || ImmutableMultiset.copyOf(own).equals(ImmutableMultiset.copyOf(submission.drafts()))) {
      return;
    }
    handle.execute(
        "DELETE FROM written_draft WHERE writer = ? AND item" + AMONG,
        writer,
        StoredJson.write(Lists.transform(earlier, Item::id)));
    submission.drafts().forEach(draft -> add(handle, subject, draft));
    WrittenRows.settle(handle, WrittenRows.ofSubjects(handle, List.of(subject)));
  }

  private static void add(Handle handle, long subject, Draft draft) {
    handle.execute(
        "INSERT OR IGNORE INTO written_item (subject, gist, kind, question) VALUES (?, ?, ?, ?)",
        subject,
        draft.gist(),
        draft.kind().name(),
        draft.question());
    if (draft.passed()) {
      // "Is the road wet? (yes)" has the gist of "Is the road wet?", and must not stand for it.
      handle.execute(
          """
          UPDATE written_item SET kind = ?, question = ? WHERE subject = ? AND gist = ?
          AND NOT EXISTS (SELECT 1 FROM written_draft WHERE item = written_item.id AND fault IS NULL)
          AND NOT EXISTS (SELECT 1 FROM written_decision WHERE item = written_item.id)
          """,
          draft.kind().name(),
          draft.question(),
          subject,
          draft.gist());
    }
    handle
        .createUpdate(
            """
            INSERT INTO written_draft (item, writer, fault, body)
            SELECT id, ?, ?, ? FROM written_item WHERE subject = ? AND gist = ?
            """)
        .bind(0, draft.writer())
        .bind(1, draft.fault() == null ? null : draft.fault().check().name())
        .bind(2, StoredJson.write(draft))
        .bind(3, subject)
        .bind(4, draft.gist())
        .execute();
  }

  private static long idOf(Handle handle, Subject subject) {
    handle.execute(
        "INSERT OR IGNORE INTO written_subject (key, body) VALUES (?, ?)",
        subject.key(),
        StoredJson.write(subject));
    return handle
        .select("SELECT id FROM written_subject WHERE key = ?", subject.key())
        .mapTo(long.class)
        .one();
  }
}
