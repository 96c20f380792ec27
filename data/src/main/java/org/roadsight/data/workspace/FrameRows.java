package org.roadsight.data.workspace;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toUnmodifiableMap;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDateTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.PreparedBatch;
import org.roadsight.data.scene.Coverage;
import org.roadsight.data.scene.Frame;
import org.roadsight.data.scene.Label;
import org.roadsight.data.scene.Scene;
import org.roadsight.data.scene.Side;

/** Scenes as rows of the tables {@code frame}, {@code label} and {@code coverage}. */
final class FrameRows {
  private static final String UPSERT =
      """
      INSERT INTO frame VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
      ON CONFLICT (id) DO UPDATE SET
        file = excluded.file, file_stamp = excluded.file_stamp, pixel_hash = excluded.pixel_hash,
        width = excluded.width, height = excluded.height, brightness = excluded.brightness,
        camera = excluded.camera, time = excluded.time, published_side = excluded.published_side,
        digest = excluded.digest
      """;

  private static final String DELETE_IMPORTED_LABELS =
      """
      DELETE FROM label
      WHERE frame = ? AND origin IN ('IMPORTED', 'RULE') AND review = 'UNREVIEWED'
      """;

  private FrameRows() {}

  static void write(Handle handle, List<StoredFrame> stored) {
    PreparedBatch frames = handle.prepareBatch(UPSERT);
    PreparedBatch oldLabels = handle.prepareBatch(DELETE_IMPORTED_LABELS);
    PreparedBatch labels = handle.prepareBatch(LabelRows.INSERT);
    PreparedBatch oldCoverage = handle.prepareBatch("DELETE FROM coverage WHERE frame = ?");
    PreparedBatch coverage = handle.prepareBatch("INSERT INTO coverage VALUES (?, ?, ?)");
    for (StoredFrame one : stored) {
      String id = one.scene().frame().id();
      add(frames, one);
      oldLabels.add(id);
      one.scene().labels().forEach(label -> LabelRows.add(labels, id, label));
      oldCoverage.add(id);
      one.scene().coverage().forEach((name, extent) -> coverage.add(id, name, extent.name()));
    }
    for (PreparedBatch batch : List.of(frames, oldLabels, labels, oldCoverage, coverage)) {
      batch.execute();
    }
  }

  /** The frames that meet an SQL condition on the table {@code frame}, by source and file. */
  static List<StoredFrame> read(Handle handle, String condition, Object... arguments) {
    String ofFrames = " WHERE frame IN (SELECT id FROM frame WHERE " + condition + ")";
    Map<String, List<Label>> labels = LabelRows.read(handle, ofFrames, arguments);
    // Most frames have the same coverage, and share one map.
    Map<String, Map<String, Coverage>> distinct = new HashMap<>();
    Map<String, Map<String, Coverage>> coverage =
        handle
            .select(
                "SELECT frame, json_group_object(class, extent) FROM coverage"
                    + ofFrames
                    + " GROUP BY frame",
                arguments)
            .map(
                (row, _) ->
                    Map.entry(
                        row.getString(1),
                        distinct.computeIfAbsent(row.getString(2), FrameRows::coverage)))
            .collect(toMap(Map.Entry::getKey, Map.Entry::getValue));
    return handle
        .select("SELECT * FROM frame WHERE " + condition + " ORDER BY source, file", arguments)
        .map(
            (row, _) -> {
              Frame frame = frame(row);
              var scene =
                  new Scene(
                      frame,
                      labels.getOrDefault(frame.id(), List.of()),
                      coverage.getOrDefault(frame.id(), Map.of()));
              return new StoredFrame(
                  scene, row.getString("file_stamp"), row.getDouble("brightness"));
            })
        .list();
  }

  private static void add(PreparedBatch batch, StoredFrame stored) {
    Frame frame = stored.scene().frame();
    batch
        .bind(0, frame.id())
        .bind(1, frame.source())
        .bind(2, frame.file())
        .bind(3, stored.fileStamp())
        .bind(4, frame.pixelHash())
        .bind(5, frame.width())
        .bind(6, frame.height())
        .bind(7, stored.brightness())
        .bind(8, frame.camera())
        .bind(9, Objects.toString(frame.time(), null))
        .bind(10, Objects.toString(frame.publishedSide(), null))
        .bind(11, stored.digest())
        .add();
  }

  private static Map<String, Coverage> coverage(String json) {
    Map<?, ?> extents = StoredJson.read(json, Map.class);
    return extents.entrySet().stream()
        .collect(
            toUnmodifiableMap(
                it -> (String) it.getKey(), it -> Coverage.valueOf((String) it.getValue())));
  }

  private static Frame frame(ResultSet row) throws SQLException {
    String time = row.getString("time");
    String side = row.getString("published_side");
    return new Frame(
        row.getString("id"),
        row.getString("pixel_hash"),
        row.getString("source").intern(),
        row.getString("file"),
        row.getString("camera"),
        time == null ? null : LocalDateTime.parse(time),
        row.getInt("width"),
        row.getInt("height"),
        side == null ? null : Side.valueOf(side));
  }
}
