package org.roadsight.data.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Throwables;
import com.google.common.hash.HashCode;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.statement.PreparedBatch;
import org.roadsight.core.RoadsightException;
import org.roadsight.data.samples.Dataset;
import org.roadsight.data.samples.DatasetFrame;
import org.roadsight.data.samples.FrameTable;
import org.roadsight.data.samples.Sample;
import org.roadsight.data.samples.Summary;

/** A dataset being written. Until it is frozen, readers see the one that had its name before. */
public final class DatasetDraft {
  private static final int FRAMES_PER_TRANSACTION = 1_000;

  private record Entry(DatasetFrame frame, List<Sample> samples) {}

  @SuppressWarnings("ArrayRecordComponent") // never compared
  private record Row(DatasetFrame frame, HashCode hash, byte[] samples) {
    static Row of(Entry entry) {
      DatasetFrame frame = entry.frame();
      byte[] json = StoredJson.bytes(entry.samples());
      String place = String.join("\n", frame.pixels(), frame.camera(), frame.side().name());
      HashCode hash = Hashing.sha256().newHasher().putString(place, UTF_8).putBytes(json).hash();
      return new Row(frame, hash, StoredJson.pack(json));
    }
  }

  private final Jdbi jdbi;
  private final String name;
  private final long id;
  private final Hasher hasher = Hashing.sha256().newHasher();
  private final Summary.Builder summary = new Summary.Builder();
  private final List<Entry> unwritten = new ArrayList<>();
  private FrameTable frameTable = FrameTable.EMPTY;
  private CompletableFuture<Void> storing = CompletableFuture.completedFuture(null);

  DatasetDraft(Jdbi jdbi, String name) {
    this.jdbi = jdbi;
    this.name = name;
    this.id =
        jdbi.inTransaction(
            handle -> {
              handle.execute("DELETE FROM dataset WHERE name = ? AND hash IS NULL", name);
              return handle
                  .select("INSERT INTO dataset (name) VALUES (?) RETURNING id", name)
                  .mapTo(long.class)
                  .one();
            });
  }

  public void add(DatasetFrame frame, List<Sample> samples) {
    summary.add(frame, samples);
    unwritten.add(new Entry(frame, List.copyOf(samples)));
    if (unwritten.size() == FRAMES_PER_TRANSACTION) {
      flush();
    }
  }

  /** Says what the labels of its frames show, for a dataset that was made from labels. */
  public void describe(FrameTable table) {
    frameTable = table;
  }

  /** What has been added so far. */
  public Summary summary(List<String> limits) {
    return summary.build(limits, frameTable);
  }

  /** Replaces any dataset of the same name, in one step. */
  public Dataset freeze(String revision, List<String> limits) {
    flush();
    awaitStoring();
    var dataset = new Dataset(name, hasher.hash().toString(), revision, summary(limits));
    jdbi.useTransaction(
        handle -> {
          requireNotOvertaken(handle);
          handle.execute("DELETE FROM dataset WHERE name = ? AND id < ?", name, id);
          handle.execute(
              "UPDATE dataset SET hash = ?, revision = ?, summary = ? WHERE id = ?",
              dataset.hash(),
              revision,
              StoredJson.write(dataset.summary()),
              id);
        });
    return dataset;
  }

  /**
   * Hands the waiting rows to another thread, since storing them is mostly waiting for the disk.
   */
  private void flush() {
    List<Row> rows = unwritten.parallelStream().map(Row::of).toList();
    rows.forEach(row -> hasher.putBytes(row.hash().asBytes()));
    unwritten.clear();
    awaitStoring();
    storing =
        CompletableFuture.runAsync(() -> store(rows), work -> Thread.ofPlatform().start(work));
  }

  private void awaitStoring() {
    try {
      storing.join();
    } catch (CompletionException e) {
      Throwables.throwIfUnchecked(requireNonNullElse(e.getCause(), e));
      throw e;
    }
  }

  private void requireNotOvertaken(Handle handle) {
    if (handle
        .select("SELECT id FROM dataset WHERE id = ?", id)
        .mapTo(long.class)
        .findOne()
        .isEmpty()) {
      throw new RoadsightException(
          "Another command has begun to generate the dataset \"%s\". Let that one finish."
              .formatted(name));
    }
  }

  private void store(List<Row> rows) {
    jdbi.useTransaction(
        handle -> {
          requireNotOvertaken(handle);
          PreparedBatch batch =
              handle.prepareBatch("INSERT INTO dataset_frame VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)");
          for (Row row : rows) {
            DatasetFrame frame = row.frame();
            batch
                .bind(0, id)
                .bind(1, frame.id())
                .bind(2, frame.pixels())
                .bind(3, frame.source())
                .bind(4, frame.camera())
                .bind(5, Objects.toString(frame.time(), null))
                .bind(6, frame.side().name())
                .bind(7, row.samples())
                .bind(8, StoredJson.write(frame.names()))
                .add();
          }
          batch.execute();
        });
  }
}
