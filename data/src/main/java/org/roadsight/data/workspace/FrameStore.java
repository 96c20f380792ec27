package org.roadsight.data.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.statement.PreparedBatch;
import org.roadsight.core.FolderLock;
import org.roadsight.core.RoadsightException;
import org.roadsight.data.scene.Correction;
import org.roadsight.data.scene.Scene;

/** Frames with their labels. Pictures are files named by their pixel hash, and never change. */
public final class FrameStore {
  private final Jdbi jdbi;
  private final PictureStore pictures;

  FrameStore(Jdbi jdbi, PictureStore pictures) {
    this.jdbi = jdbi;
    this.pictures = pictures;
  }

  /**
   * Every scene but those of published benchmarks, with its corrections and without proposals, by
   * source and then by file.
   */
  public List<Scene> scenes() {
    return jdbi.withHandle(
        handle -> corrected(handle, "source IN (SELECT name FROM source WHERE NOT benchmark)"));
  }

  /** Those of them that a writer has been shown. */
  public List<Scene> scenesWrittenAbout() {
    String condition =
        """
        id IN (SELECT value FROM written_subject, json_each(body, '$.frames'))
        AND source IN (SELECT name FROM source WHERE NOT benchmark)
        """;
    return jdbi.withHandle(handle -> corrected(handle, condition));
  }

  /**
   * Like {@link #scenes} with those of benchmarks, which nothing may label or ask its own questions
   * of.
   */
  public List<Scene> scenesWithPublished() {
    return jdbi.withHandle(handle -> corrected(handle, "TRUE"));
  }

  public Optional<Scene> scene(String frameId) {
    return jdbi.withHandle(handle -> corrected(handle, "id = ?", frameId)).stream().findFirst();
  }

  /** By frame ID, for those of the frames that exist. */
  public Map<String, String> pixelHashes(Collection<String> frameIds) {
    return jdbi.withHandle(
        handle ->
            handle
                .select(
                    "SELECT id, pixel_hash FROM frame WHERE id" + StoredJson.AMONG,
                    StoredJson.write(frameIds))
                .map((row, _) -> Map.entry(row.getString(1), row.getString(2)))
                .collect(toMap(Map.Entry::getKey, Map.Entry::getValue)));
  }

  /** What reviewers have made of frames, by frame ID. */
  public Map<String, Correction> corrections() {
    return jdbi.withHandle(handle -> corrections(handle, "TRUE"));
  }

  /** Lays corrections, by frame ID, over any earlier ones: all or none. */
  public void correct(Map<String, Correction> corrections) {
    jdbi.useTransaction(
        handle -> {
          Map<String, Correction> merged = corrections(handle, "TRUE");
          PreparedBatch batch =
              handle.prepareBatch("INSERT OR REPLACE INTO correction VALUES (?, ?)");
          corrections.forEach(
              (id, later) ->
                  batch.add(
                      id,
                      StoredJson.write(
                          merged.merge(id, later, (earlier, _) -> later.over(earlier)))));
          batch.execute();
        });
  }

  /** The frames as they were imported. */
  public List<StoredFrame> all() {
    return jdbi.withHandle(handle -> FrameRows.read(handle, "TRUE"));
  }

  /** Those of one camera, likewise. */
  public List<StoredFrame> ofCamera(String camera) {
    return jdbi.withHandle(handle -> FrameRows.read(handle, "camera = ?", camera));
  }

  /**
   * A hash of all frames, labels, coverage, proposals, zones and reviewers' decisions. Whatever was
   * frozen under another revision is stale.
   */
  public String revision() {
    return revision(revisionOfLabels());
  }

  /** The same, from a {@link #revisionOfLabels} that still holds. It reads no frame. */
  public String revision(String ofLabels) {
    long decisions =
        jdbi.withHandle(
            handle ->
                handle.select("SELECT count(*) FROM written_decision").mapTo(long.class).one());
    return decisions == 0
        ? ofLabels
        : Hashing.sha256().hashString(ofLabels + " " + decisions, UTF_8).toString();
  }

  /** The part of the revision that no decision on a written answer changes. */
  public String revisionOfLabels() {
    Hasher hasher = Hashing.sha256().newHasher();
    jdbi.useHandle(
        handle ->
            handle
                .select(
                    """
                    SELECT concat(digest, correction.body, proposal.body) FROM frame
                    LEFT JOIN correction ON correction.frame = id
                    LEFT JOIN proposal ON proposal.frame = id
                    ORDER BY id
                    """)
                .mapTo(String.class)
                .forEach(digest -> hasher.putString(digest, UTF_8)));
    jdbi.useHandle(
        handle ->
            handle
                .select("SELECT concat(id, zones) FROM camera WHERE zones != '[]' ORDER BY id")
                .mapTo(String.class)
                .forEach(zones -> hasher.putString(zones, UTF_8)));

    return hasher.hash().toString();
  }

  /** The upright JPEG or PNG file with these pixels. It needs no database. */
  public Path pictureFile(String pixelHash) {
    return pictures.file(pixelHash);
  }

  /** For whoever adds or deletes pictures, since one that has no row yet looks unused. */
  public FolderLock lock() {
    return FolderLock.tryTake(pictures.folder())
        .orElseThrow(
            () ->
                new RoadsightException(
                    "Another import is writing to %s. Wait until it ends."
                        .formatted(pictures.folder())));
  }

  /** Stores a picture, which must come before the frames that show it. It needs no database. */
  public void putPicture(String pixelHash, String extension, byte[] bytes) {
    pictures.put(pixelHash, extension, bytes);
  }

  /**
   * Adds or replaces frames, all or none. Of a frame's earlier labels it removes only those that an
   * import made and nobody has reviewed.
   */
  public void put(List<StoredFrame> frames) {
    jdbi.useTransaction(handle -> FrameRows.write(handle, frames));
  }

  private static List<Scene> corrected(Handle handle, String condition, Object... arguments) {
    Map<String, Correction> corrections = corrections(handle, condition, arguments);
    return FrameRows.read(handle, condition, arguments).stream()
        .map(StoredFrame::scene)
        .map(
            scene -> {
              Correction correction = corrections.get(scene.frame().id());
              return correction == null ? scene : correction.over(scene);
            })
        .toList();
  }

  static Map<String, Correction> corrections(Handle handle, String condition, Object... arguments) {
    return handle
        .select(
            "SELECT id, body FROM correction JOIN frame ON id = correction.frame WHERE "
                + condition,
            arguments)
        .map(
            (row, _) ->
                Map.entry(row.getString(1), StoredJson.read(row.getString(2), Correction.class)))
        .collect(toMap(Map.Entry::getKey, Map.Entry::getValue));
  }
}
