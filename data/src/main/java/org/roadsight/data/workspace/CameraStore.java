package org.roadsight.data.workspace;

import static java.util.stream.Collectors.toMap;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.statement.PreparedBatch;
import org.jspecify.annotations.Nullable;
import org.roadsight.data.scene.Camera;
import org.roadsight.data.scene.RoadType;
import org.roadsight.data.scene.Side;
import org.roadsight.data.scene.Zone;

/** What is known of each camera, and its side of the split. Once given, a side never changes. */
public final class CameraStore {
  private final Jdbi jdbi;

  CameraStore(Jdbi jdbi) {
    this.jdbi = jdbi;
  }

  /** The cameras of which something is known, by ID. They need not have frames. */
  public Map<String, Camera> all() {
    return jdbi.withHandle(
        handle ->
            handle
                .select("SELECT * FROM camera")
                .map((row, _) -> camera(row))
                .collect(toMap(Camera::id, camera -> camera)));
  }

  /** Adds or replaces cameras, all or none. */
  public void put(Collection<Camera> cameras) {
    jdbi.useTransaction(handle -> put(handle, cameras));
  }

  static void put(Handle handle, Collection<Camera> cameras) {
    PreparedBatch batch =
        handle.prepareBatch(
"""
INSERT OR REPLACE INTO camera (id, name, latitude, longitude, road_type, directions, zones)
VALUES (?, ?, ?, ?, ?, ?, ?)
""");
    for (Camera camera : cameras) {
      batch
          .bind(0, camera.id())
          .bind(1, camera.name())
          .bind(2, camera.latitude())
          .bind(3, camera.longitude())
          .bind(4, Objects.toString(camera.roadType(), null))
          .bind(5, StoredJson.write(camera.directions()))
          .bind(6, StoredJson.write(camera.zones()))
          .add();
    }
    batch.execute();
  }

  /** The IDs of the cameras that have frames. */
  public Set<String> withFrames() {
    return jdbi.withHandle(
        handle ->
            handle
                .select("SELECT DISTINCT camera FROM frame WHERE camera IS NOT NULL")
                .mapTo(String.class)
                .set());
  }

  /** How many frames each of those has. */
  public Map<String, Integer> frameCounts() {
    return jdbi.withHandle(
        handle ->
            handle
                .select(
                    "SELECT camera, count(*) FROM frame WHERE camera IS NOT NULL GROUP BY camera")
                .map((row, _) -> Map.entry(row.getString(1), row.getInt(2)))
                .collect(toMap(Map.Entry::getKey, Map.Entry::getValue)));
  }

  /** From other names of cameras to their IDs. */
  public Map<String, String> aliases() {
    return jdbi.withHandle(
        handle ->
            handle
                .select("SELECT name, camera FROM camera_alias")
                .map((row, _) -> Map.entry(row.getString(1), row.getString(2)))
                .collect(toMap(Map.Entry::getKey, Map.Entry::getValue)));
  }

  /** The facts that were stored under those names go: they belong under the IDs. */
  public void putAliases(Map<String, String> aliases) {
    jdbi.useTransaction(
        handle -> {
          PreparedBatch batch =
              handle.prepareBatch("INSERT OR REPLACE INTO camera_alias VALUES (?, ?)");
          aliases.forEach(batch::add);
          batch.execute();
          handle.execute(
              "DELETE FROM camera WHERE id IN (SELECT name FROM camera_alias WHERE name <> camera)");
        });
  }

  /** The cameras placed so far, keyed as by {@code Frame.cluster()}. */
  public Map<String, Side> sides() {
    return jdbi.withHandle(
        handle ->
            handle
                .select("SELECT camera, side FROM camera_side")
                .map((row, _) -> Map.entry(row.getString(1), Side.valueOf(row.getString(2))))
                .collect(toMap(Map.Entry::getKey, Map.Entry::getValue)));
  }

  /** Places those of these cameras that have no side yet, and returns the sides of all cameras. */
  public Map<String, Side> place(Map<String, Side> wanted) {
    jdbi.useTransaction(
        handle -> {
          PreparedBatch batch =
              handle.prepareBatch("INSERT OR IGNORE INTO camera_side VALUES (?, ?)");
          wanted.forEach((camera, side) -> batch.add(camera, side.name()));
          batch.execute();
        });
    return sides();
  }

  static Camera camera(ResultSet row) throws SQLException {
    String road = row.getString("road_type");
    return new Camera(
        row.getString("id"),
        row.getString("name"),
        degrees(row, "latitude"),
        degrees(row, "longitude"),
        road == null ? null : RoadType.valueOf(road),
        List.of(StoredJson.read(row.getString("directions"), String[].class)),
        List.of(StoredJson.read(row.getString("zones"), Zone[].class)));
  }

  private static @Nullable Double degrees(ResultSet row, String column) throws SQLException {
    double degrees = row.getDouble(column);
    return row.wasNull() ? null : degrees;
  }
}
