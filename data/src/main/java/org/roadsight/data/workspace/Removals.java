package org.roadsight.data.workspace;

import static org.roadsight.data.workspace.StoredJson.AMONG;

import com.google.common.collect.Lists;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

/** Takes frames and sources out of a workspace. Cameras keep their sides, so tests stay unseen. */
public final class Removals {
  private static final int FILES_PER_LOCK = 2000;

  private static final String HOLDING =
      " FROM dataset WHERE id IN (SELECT dataset FROM %s WHERE shown.value%s)"
          .formatted(eachShown("frame"), AMONG);

  /** The hashes of all pictures that are in use. */
  static final String SHOWN =
      "SELECT pixel_hash FROM frame UNION SELECT pixel_hash FROM incident_picture"
          + " UNION SELECT shown.value FROM "
          + eachShown("pixel_hash");

  static final String REVIEWED =
      """
      SELECT frame FROM correction
      UNION SELECT shown.value FROM written_subject, json_each(body, '$.frames') AS shown
      WHERE written_subject.id IN
        (SELECT subject FROM written_item WHERE id IN (SELECT item FROM written_decision))
      """;

  private final Jdbi jdbi;
  private final Path pictures;

  Removals(Jdbi jdbi, Path pictures) {
    this.jdbi = jdbi;
    this.pictures = pictures;
  }

  /** The IDs of the frames whose labels, or what was written about them, a person has reviewed. */
  public Set<String> reviewed() {
    return jdbi.withHandle(handle -> handle.select(REVIEWED).mapTo(String.class).set());
  }

  /** Those, and the frames that are out for review. */
  public Set<String> inReview() {
    return jdbi.withHandle(
        handle ->
            handle.select(REVIEWED + "UNION SELECT frame FROM prefill").mapTo(String.class).set());
  }

  /** The names of the datasets that hold any of these frames. */
  public List<String> datasetsWith(Collection<String> frameIds) {
    return jdbi.withHandle(
        handle ->
            handle
                .select(
                    "SELECT DISTINCT name" + HOLDING + " ORDER BY name", StoredJson.write(frameIds))
                .mapTo(String.class)
                .list());
  }

  /** With their labels and reviews. Datasets that hold them stay, and so do their pictures. */
  public void removeFrames(Collection<String> ids) {
    jdbi.useHandle(
        handle -> handle.execute("DELETE FROM frame WHERE id" + AMONG, StoredJson.write(ids)));
  }

  /** Removes a source's frames, the datasets that hold them, and the source if that empties it. */
  public void removeWithDatasets(String source, Collection<String> frameIds) {
    String ids = StoredJson.write(frameIds);
    jdbi.useTransaction(
        handle -> {
          handle.execute("DELETE" + HOLDING, ids);
          handle.execute("DELETE FROM frame WHERE id" + AMONG, ids);
          // Any video may have had frames that were set aside as copies of these.
          handle.execute("DELETE FROM video");
          if (!handle
              .select("SELECT count(*) > 0 FROM frame WHERE source = ?", source)
              .mapTo(boolean.class)
              .one()) {
            handle.execute("DELETE FROM set_aside WHERE source = ?", source);
            handle.execute("DELETE FROM source WHERE name = ?", source);
          }
        });
  }

  /**
   * Deletes the pictures that no frame, dataset or incident shows, and what a killed import left
   * half written. The caller must hold {@link FrameStore#lock}.
   */
  public void sweep() {
    Set<String> used =
        jdbi.inTransaction(
            handle -> {
              handle.execute("DELETE FROM sketch WHERE pixel_hash NOT IN (" + SHOWN + ")");
              return handle.select(SHOWN).mapTo(String.class).set();
            });
    List<Path> unused = new ArrayList<>();
    try (Stream<Path> files = Files.walk(pictures, 2)) {
      for (Path file : (Iterable<Path>) files::iterator) {
        if (pictures
                .relativize(file)
                .toString()
                .matches("\\p{XDigit}{2}.(\\p{XDigit}{64}\\.\\w+|\\..*\\.part)")
            && !used.contains(MoreFiles.getNameWithoutExtension(file))) {
          unused.add(file);
        }
      }
      for (List<Path> batch : Lists.partition(unused, FILES_PER_LOCK)) {
        jdbi.useTransaction(handle -> delete(handle, batch));
      }
    } catch (IOException e) {
      throw new UncheckedIOException("Could not tidy " + pictures + ": " + e.getMessage(), e);
    }
  }

  /** Deletes what was written or answered about removed frames. It rewrites the whole database. */
  public void eraseText() {
    jdbi.useHandle(Erasure::run);
  }

  /** The monitor may have stored one of them meanwhile. It does so under the write lock. */
  private static void delete(Handle handle, List<Path> files) throws IOException {
    Set<String> ofIncidents =
        handle.select("SELECT pixel_hash FROM incident_picture").mapTo(String.class).set();
    for (Path file : files) {
      if (!ofIncidents.contains(MoreFiles.getNameWithoutExtension(file))) {
        Files.deleteIfExists(file);
      }
    }
  }

  /** A dataset's row with several pictures joins their IDs, and their hashes, with a plus. */
  private static String eachShown(String column) {
    return "dataset_frame, json_each('[\"' || replace(%s, '+', '\",\"') || '\"]') AS shown"
        .formatted(column);
  }
}
