package org.roadsight.data.workspace;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.statement.PreparedBatch;
import org.jspecify.annotations.Nullable;
import org.roadsight.data.scene.Frame;
import org.roadsight.data.scene.Scene;
import org.roadsight.data.writing.Subject;

/** Which pictures the frames and datasets show, and the exchange of one picture for another. */
public final class Revisions {
  private static final Splitter PICTURES = Splitter.on('+');

  /** {@code file} is null if only a dataset or an incident shows the picture. */
  public record Shown(
      String pixelHash,
      String source,
      @Nullable String file,
      @Nullable String camera,
      int width,
      int height) {}

  private final Jdbi jdbi;

  Revisions(Jdbi jdbi) {
    this.jdbi = jdbi;
  }

  /** The frames by source and file, and then the rest, whose sizes are 0. */
  public List<Shown> shown() {
    return jdbi.withHandle(
        handle -> {
          List<Shown> shown = new ArrayList<>();
          handle
              .select("SELECT * FROM frame ORDER BY source, file")
              .map(
                  (row, _) ->
                      new Shown(
                          row.getString("pixel_hash"),
                          row.getString("source").intern(),
                          row.getString("file"),
                          row.getString("camera"),
                          row.getInt("width"),
                          row.getInt("height")))
              .forEach(shown::add);
          Set<String> known = new HashSet<>();
          shown.forEach(it -> known.add(it.pixelHash()));
          handle
              .select("SELECT DISTINCT pixel_hash, source, camera FROM dataset_frame")
              .map((row, _) -> List.of(row.getString(1), row.getString(2), row.getString(3)))
              .forEach(
                  row ->
                      PICTURES
                          .splitToStream(row.get(0))
                          .filter(known::add)
                          .map(hash -> new Shown(hash, row.get(1), null, row.get(2), 0, 0))
                          .forEach(shown::add));
          handle
              .select("SELECT DISTINCT pixel_hash, camera FROM incident_picture")
              .map(
                  (row, _) ->
                      new Shown(
                          row.getString(1), IncidentPictures.SOURCE, null, row.getString(2), 0, 0))
              .filter(it -> known.add(it.pixelHash()))
              .forEach(shown::add);
          return shown;
        });
  }

  /**
   * Makes every frame, dataset, incident and written item show the new pictures, by the old ones'
   * hashes: all or none. Proposals and first sights are carried over.
   */
  public void replace(Map<String, String> hashes) {
    jdbi.useTransaction(
        handle -> {
          List<StoredFrame> frames =
              FrameRows.read(
                  handle, "pixel_hash" + StoredJson.AMONG, StoredJson.write(hashes.keySet()));
          frames.forEach(
              it -> handle.execute("DELETE FROM label WHERE frame = ?", it.scene().frame().id()));
          FrameRows.write(handle, frames.stream().map(it -> revised(it, hashes)).toList());
          replaceInDetection(handle, frames, hashes);
          replaceInDatasets(handle, hashes);
          replaceInWriting(handle, hashes);
          hashes.forEach(
              (old, now) ->
                  handle.execute(
                      "UPDATE incident_picture SET pixel_hash = ? WHERE pixel_hash = ?", now, old));
        });
  }

  /**
   * What was written from a proposal would turn stale without it, and a first sight cannot be had
   * again. Other findings stay behind, so that detectors look at the new pixels.
   */
  private static void replaceInDetection(
      Handle handle, List<StoredFrame> frames, Map<String, String> hashes) {
    for (StoredFrame stored : frames) {
      Frame old = stored.scene().frame();
      String now = hashes.getOrDefault(old.pixelHash(), old.pixelHash());
      handle.execute(
          "UPDATE proposal SET pixel_hash = ? WHERE frame = ? AND pixel_hash = ?",
          now,
          old.id(),
          old.pixelHash());
      handle.execute(
          "UPDATE OR IGNORE findings SET pixel_hash = ? WHERE detector = ? AND pixel_hash = ?",
          now,
          FindingsStore.FIRST_SIGHT,
          old.pixelHash());
    }
  }

  private static void replaceInDatasets(Handle handle, Map<String, String> hashes) {
    PreparedBatch batch =
        handle.prepareBatch("UPDATE dataset_frame SET pixel_hash = ? WHERE rowid = ?");
    handle
        .select("SELECT rowid, pixel_hash FROM dataset_frame")
        .map((row, _) -> Map.entry(row.getLong(1), row.getString(2)))
        .forEach(
            row -> {
              String revised =
                  PICTURES
                      .splitToStream(row.getValue())
                      .map(hash -> hashes.getOrDefault(hash, hash))
                      .collect(joining("+"));
              if (!revised.equals(row.getValue())) {
                batch.add(revised, row.getKey());
              }
            });
    batch.execute();
  }

  /** Items would otherwise turn stale for good, and their reviews with them. */
  private static void replaceInWriting(Handle handle, Map<String, String> hashes) {
    PreparedBatch batch =
        handle.prepareBatch("UPDATE OR IGNORE written_subject SET key = ?, body = ? WHERE key = ?");
    handle
        .select(
            "SELECT body FROM written_subject WHERE EXISTS (SELECT 1 FROM json_each(body, '$.shown.pixelHashes') WHERE value"
                + StoredJson.AMONG
                + ")",
            StoredJson.write(hashes.keySet()))
        .map((row, _) -> StoredJson.read(row.getString(1), Subject.class))
        .forEach(
            old -> {
              Subject masked = old.masked(hashes);
              batch.add(masked.key(), StoredJson.write(masked), old.key());
            });
    batch.execute();
  }

  private static StoredFrame revised(StoredFrame stored, Map<String, String> hashes) {
    Scene scene = stored.scene();
    Frame old = scene.frame();
    var frame =
        new Frame(
            old.id(),
            hashes.getOrDefault(old.pixelHash(), old.pixelHash()),
            old.source(),
            old.file(),
            old.camera(),
            old.time(),
            old.width(),
            old.height(),
            old.publishedSide());
    return new StoredFrame(
        new Scene(frame, scene.labels(), scene.coverage()),
        stored.fileStamp(),
        stored.brightness());
  }
}
