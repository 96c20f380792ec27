package org.roadsight.data.workspace;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.jdbi.v3.core.statement.Query;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.AtomicFiles;
import org.roadsight.data.samples.Sample;
import org.roadsight.data.scoring.Evaluation;
import org.roadsight.data.scoring.ModelResult;
import org.roadsight.data.scoring.Outcome;
import org.roadsight.data.scoring.Selection;
import org.roadsight.data.scoring.TestQuestion;

/**
 * The marks of one evaluation, in an SQLite file beside its report. It is written whole and then
 * only read, so half a million questions neither lock nor swell the workspace's database.
 *
 * <p>The table {@code mark} is narrow, so that any filter is one quick pass over it. What is shown
 * of each question is packed in blocks, and a page unpacks only its own.
 */
public record MarkFile(Path file) {
  private static final int BLOCK = 32;
  private static final int BLOCKS_AT_ONCE = 256;

  /** Models go by their place in the evaluation. */
  public record Filter(Selection selection, Outcome outcome, int model, int baseline) {}

  /** Some of the {@code total} that match. */
  public record Found<T>(int total, List<T> page) {}

  /** Makes the record that is kept of one question. It is called from several threads. */
  @FunctionalInterface
  public interface Display {
    Record of(int question, boolean withoutNone);
  }

  /** A question with something to find has a second entry, for the tables without "none". */
  private record Entry(int question, boolean withoutNone) {}

  public boolean exists() {
    return Files.exists(file);
  }

  /** Creates or replaces it. The parts are any records, by name. */
  public void write(Evaluation evaluation, Map<String, Record> parts, Display display) {
    List<TestQuestion> questions = evaluation.questions();
    List<Entry> entries =
        Stream.concat(
                IntStream.range(0, questions.size()).mapToObj(it -> new Entry(it, false)),
                IntStream.range(0, questions.size())
                    .filter(it -> questions.get(it).hasSomethingToFind())
                    .mapToObj(it -> new Entry(it, true)))
            .toList();
    AtomicFiles.write(
        file,
        draft -> {
          try (Handle handle = Jdbi.open("jdbc:sqlite:" + draft.toUri() + "?journal_mode=OFF")) {
            handle.begin();
            createTables(handle, evaluation.models().size());
            parts.forEach(
                (name, part) ->
                    handle.execute(
                        "INSERT INTO part VALUES (?, ?)",
                        name,
                        StoredJson.pack(StoredJson.bytes(part))));
            writeMarks(handle, evaluation, entries);
            writeBlocks(handle, entries, display);
            handle.commit();
          } catch (SQLException | JdbiException e) {
            throw new IOException(e.getMessage(), e);
          }
        });
  }

  public <T> Optional<T> part(String name, Class<T> type) {
    try (Handle handle = open()) {
      return handle
          .select("SELECT body FROM part WHERE name = ?", name)
          .mapTo(byte[].class)
          .findOne()
          .map(it -> StoredJson.unpack(it, type));
    }
  }

  /** In the order of the evaluation. */
  public <T> Found<T> find(Filter filter, long skipped, int most, Class<T[]> type) {
    try (Handle handle = open()) {
      int total = select(handle, "count(*)", filter, "").mapTo(int.class).one();
      List<Integer> ids =
          select(handle, "id", filter, " ORDER BY id LIMIT " + most + " OFFSET " + skipped)
              .mapTo(int.class)
              .list();
      Map<Integer, T[]> blocks = new HashMap<>();
      List<T> page = new ArrayList<>();
      for (int id : ids) {
        T[] block =
            blocks.computeIfAbsent(
                id / BLOCK,
                it ->
                    StoredJson.unpack(
                        handle
                            .select("SELECT body FROM block WHERE id = ?", it)
                            .mapTo(byte[].class)
                            .one(),
                        type));
        page.add(block[id % BLOCK]);
      }
      return new Found<>(total, page);
    }
  }

  private Handle open() {
    return Jdbi.open("jdbc:sqlite:" + file.toUri() + "?immutable=1");
  }

  private static Query select(Handle handle, String columns, Filter filter, String order) {
    Selection selection = filter.selection();
    Map<String, @Nullable Object> wanted = new LinkedHashMap<>();
    wanted.put("without_none", selection.withoutNone());
    wanted.put("task", selection.task());
    wanted.put("category", selection.category());
    wanted.put("camera", selection.camera());
    wanted.put("source", selection.source());
    wanted.values().removeIf(Objects::isNull);
    String mark = "mark_" + filter.model();
    String outcome =
        switch (filter.outcome()) {
          case ANY -> "TRUE";
          case WRONG -> mark + " < pass";
          case RIGHT -> mark + " >= pass";
          case UNSCORED -> mark + " IS NULL";
          case BETTER -> mark + " > mark_" + filter.baseline();
          case WORSE -> mark + " < mark_" + filter.baseline();
        };
    String equal = wanted.keySet().stream().map(it -> it + " = ? AND ").collect(joining());
    return handle.select(
        "SELECT " + columns + " FROM mark WHERE " + equal + outcome + order,
        wanted.values().toArray());
  }

  private static void createTables(Handle handle, int models) {
    handle
        .createScript(
            """
        CREATE TABLE part (name TEXT PRIMARY KEY, body BLOB);
        CREATE TABLE block (id INTEGER PRIMARY KEY, body BLOB);
        CREATE TABLE mark (
          without_none INTEGER, id INTEGER, pass REAL, %s, task TEXT, category TEXT, camera TEXT, source TEXT,
          PRIMARY KEY (without_none, id)
        ) WITHOUT ROWID;
        """
                .formatted(
                    IntStream.range(0, models)
                        .mapToObj(it -> "mark_" + it + " REAL")
                        .collect(joining(", "))))
        .execute();
  }

  /** With plain JDBC, since Jdbi's binding would take most of the time. */
  private static void writeMarks(Handle handle, Evaluation evaluation, List<Entry> entries)
      throws SQLException {
    String sql =
        "INSERT INTO mark VALUES (?, ?, ?, "
            + "?, ".repeat(evaluation.models().size())
            + "?, ?, ?, ?)";
    try (PreparedStatement insert = handle.getConnection().prepareStatement(sql)) {
      for (int id = 0; id < entries.size(); id++) {
        Entry entry = entries.get(id);
        TestQuestion question = evaluation.questions().get(entry.question());
        Sample sample = question.sample();
        List<@Nullable Object> row =
            new ArrayList<>(List.of(entry.withoutNone(), id, evaluation.terms().passMark(sample)));
        for (ModelResult model : evaluation.models()) {
          OptionalDouble mark = model.answer(entry.question(), entry.withoutNone()).grade().mark();
          row.add(mark.isPresent() ? Double.valueOf(mark.getAsDouble()) : null);
        }
        Collections.addAll(
            row, sample.task().name(), sample.category(), question.camera(), question.source());
        for (int column = 0; column < row.size(); column++) {
          insert.setObject(column + 1, row.get(column));
        }
        insert.addBatch();
        if (id % (BLOCK * BLOCKS_AT_ONCE) == 0) {
          insert.executeBatch();
        }
      }
      insert.executeBatch();
    }
  }

  private static void writeBlocks(Handle handle, List<Entry> entries, Display display) {
    int id = 0;
    for (List<List<Entry>> some :
        Lists.partition(Lists.partition(entries, BLOCK), BLOCKS_AT_ONCE)) {
      List<byte[]> packed =
          some.parallelStream()
              .map(
                  block ->
                      Lists.transform(block, it -> display.of(it.question(), it.withoutNone())))
              .map(block -> StoredJson.pack(StoredJson.bytes(block)))
              .toList();
      for (byte[] block : packed) {
        handle.execute("INSERT INTO block VALUES (?, ?)", id++, block);
      }
    }
  }
}
