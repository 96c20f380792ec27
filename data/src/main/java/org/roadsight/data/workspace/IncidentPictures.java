package org.roadsight.data.workspace;

import static java.util.stream.Collectors.toMap;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.roadsight.data.incidents.Snapshot;
import org.roadsight.data.scene.Frame;
import org.roadsight.data.scene.Label;
import org.roadsight.data.scene.Scene;

/**
 * The pictures of snapshots. They lie among those of frames, so masking treats both alike, but only
 * a label makes a frame of one. A file comes and goes under the database's write lock, since the
 * monitor cannot wait for an import to give up {@link FrameStore#lock}.
 */
public final class IncidentPictures {
  /** The source of the frames that verdicts make. No import can take a name with a slash. */
  public static final String SOURCE = "live/incidents";

  private static final String DRAWN_SOURCE = "live/drawn-incidents";

  private static final String EXPIRED =
      """
      DELETE FROM incident_picture WHERE id IN (
        SELECT id FROM (
          SELECT id, time, sum(bytes) OVER (ORDER BY time DESC, id) AS total FROM incident_picture
          WHERE id NOT IN (SELECT id FROM frame))
        WHERE time < ? OR total > ?)
      RETURNING pixel_hash
      """;

  /** {@code id} is the snapshot's, and brightness is from 0 to 1. */
  public record Kept(
      String id,
      String camera,
      Instant time,
      String pixelHash,
      int width,
      int height,
      double brightness) {}

  private final Jdbi jdbi;
  private final FrameStore frames;

  IncidentPictures(Jdbi jdbi, FrameStore frames) {
    this.jdbi = jdbi;
    this.frames = frames;
  }

  /** The JPEG must have passed the redaction gate. */
  public void put(Kept kept, byte[] jpeg) {
    jdbi.useTransaction(
        handle -> {
          frames.putPicture(kept.pixelHash(), "jpg", jpeg);
          handle.execute(
              """
              INSERT OR IGNORE INTO incident_picture
              VALUES (?, coalesce((SELECT camera FROM camera_alias WHERE name = ?), ?), ?, ?, ?, ?, ?, ?)
              """,
              kept.id(),
              kept.camera(),
              kept.camera(),
              kept.time().toEpochMilli(),
              kept.pixelHash(),
              kept.width(),
              kept.height(),
              kept.brightness(),
              jpeg.length);
        });
  }

  /** Those of these snapshots' pictures that are still there, by ID. */
  public Map<String, Kept> find(Collection<String> ids) {
    return jdbi.withHandle(handle -> find(handle, ids));
  }

  /** Deletes the unlabelled pictures that are too old, and then the oldest until the rest fit. */
  public void expire(Instant before, long mostBytes) {
    remove(EXPIRED, before.toEpochMilli(), mostBytes);
  }

  /** Deletes a picture, unless it is a frame. */
  public void discard(String id) {
    remove(
        "DELETE FROM incident_picture WHERE id = ? AND id NOT IN (SELECT id FROM frame) RETURNING pixel_hash",
        id);
  }

  /**
   * Makes the picture a frame with these labels and no coverage. With none it is a frame no more,
   * unless somebody has worked on it since.
   */
  static void label(Handle handle, Snapshot snapshot, List<Label> labels) {
    String id = snapshot.id();
    Kept kept = find(handle, List.of(id)).get(id);
    if (kept == null) {
      return;
    }
    if (labels.isEmpty()) {
      handle.execute(
          "DELETE FROM frame WHERE id = ? AND id NOT IN (" + Removals.REVIEWED + ")", id);
      if (FrameRows.read(handle, "id = ?", id).isEmpty()) {
        return;
      }
    }
    var time = LocalDateTime.ofInstant(kept.time(), ZoneId.systemDefault());
    var frame =
        new Frame(
            id,
            kept.pixelHash(),
            source(handle, snapshot.drawn()),
            id + ".jpg",
            kept.camera(),
            time.truncatedTo(ChronoUnit.SECONDS),
            kept.width(),
            kept.height(),
            null);
    handle.execute("DELETE FROM label WHERE frame = ?", id);
    var scene = new Scene(frame, labels, Map.of());
    FrameRows.write(handle, List.of(new StoredFrame(scene, "", kept.brightness())));
  }

  /** Drawn and real frames are never scored together, so they have a source each. */
  private static String source(Handle handle, boolean drawn) {
    String name = drawn ? DRAWN_SOURCE : SOURCE;
    handle.execute(
        "INSERT OR IGNORE INTO source (name, path, drawn) VALUES (?, ?, ?)", name, name, drawn);
    return name;
  }

  private static Map<String, Kept> find(Handle handle, Collection<String> ids) {
    return handle
        .select("SELECT * FROM incident_picture WHERE id" + StoredJson.AMONG, StoredJson.write(ids))
        .map(
            (row, _) ->
                new Kept(
                    row.getString("id"),
                    row.getString("camera"),
                    Instant.ofEpochMilli(row.getLong("time")),
                    row.getString("pixel_hash"),
                    row.getInt("width"),
                    row.getInt("height"),
                    row.getDouble("brightness")))
        .collect(toMap(Kept::id, kept -> kept));
  }

  private void remove(String deletion, Object... arguments) {
    jdbi.useTransaction(
        handle -> {
          Set<String> hashes = handle.select(deletion, arguments).mapTo(String.class).set();
          if (!hashes.isEmpty()) {
            handle
                .select(
                    "SELECT value FROM json_each(?) WHERE value NOT IN (" + Removals.SHOWN + ")",
                    StoredJson.write(hashes))
                .mapTo(String.class)
                .forEach(this::delete);
          }
        });
  }

  private void delete(String pixelHash) {
    var file = frames.pictureFile(pixelHash);
    try {
      Files.deleteIfExists(file);
      Files.deleteIfExists(file.resolveSibling(pixelHash + ".json"));
    } catch (IOException e) {
      throw new UncheckedIOException("Could not delete " + file + ": " + e.getMessage(), e);
    }
  }
}
