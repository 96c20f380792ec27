package org.roadsight.data.workspace;

import java.util.List;
import org.jdbi.v3.core.Handle;

/**
 * Deletes what models have said of frames and pictures that are gone. Text can tell what a mask or
 * a removal was meant to hide, such as a number plate.
 */
final class Erasure {
  private static final String GONE = " WHERE value NOT IN (SELECT id FROM frame)";
  private static final String SUBJECTS =
      "(SELECT written_subject.id FROM written_subject, json_each(body, '$.frames')" + GONE + ")";
  private static final String ITEMS =
      "(SELECT id FROM written_item WHERE subject IN " + SUBJECTS + ")";

  private Erasure() {}

  static void run(Handle handle) {
    handle.useTransaction(Erasure::deleteRows);
    // Deleted rows, and the earlier versions of any, stay readable in free pages and in the log.
    handle.execute("VACUUM");
    var _ = handle.select("PRAGMA wal_checkpoint(TRUNCATE)").mapToMap().one();
  }

  private static void deleteRows(Handle handle) {
    // Triggers take stale items out of the counts.
    handle.execute("UPDATE written_item SET state = 'STALE', place = 'STALE' WHERE id IN " + ITEMS);
    for (String table : List.of("draft", "decision", "standing", "pair")) {
      handle.execute("DELETE FROM written_" + table + " WHERE item IN " + ITEMS);
    }
    for (String table : List.of("item", "aside")) {
      handle.execute("DELETE FROM written_" + table + " WHERE subject IN " + SUBJECTS);
    }
    handle.execute("DELETE FROM written_subject WHERE id IN " + SUBJECTS);
    // A reply's key is the IDs of the frames that were shown, a space and a hash.
    handle.execute(
        "DELETE FROM written_reply WHERE instr(key, ' ') AND EXISTS (SELECT 1 FROM %s%s)"
            .formatted(
                each("substr(written_reply.key, 1, instr(written_reply.key, ' ') - 1)"), GONE));
    handle.execute(
        "DELETE FROM answer WHERE EXISTS (SELECT 1 FROM %s AS asked WHERE asked.value NOT IN (%s))"
            .formatted(each("answer.pixel_hash"), Removals.SHOWN));
  }

  /** The parts of a text that joins them with a plus. */
  private static String each(String joined) {
    return "json_each('[\"' || replace(%s, '+', '\",\"') || '\"]')".formatted(joined);
  }
}
