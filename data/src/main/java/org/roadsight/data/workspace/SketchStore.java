package org.roadsight.data.workspace;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.MultimapBuilder;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.statement.PreparedBatch;

/** A few grey cells of each stored picture, by pixel hash. */
public final class SketchStore {
  private final Jdbi jdbi;

  SketchStore(Jdbi jdbi) {
    this.jdbi = jdbi;
  }

  public void put(Map<String, byte[]> sketches) {
    jdbi.useTransaction(
        handle -> {
          PreparedBatch batch = handle.prepareBatch("INSERT OR IGNORE INTO sketch VALUES (?, ?)");
          sketches.forEach((hash, cells) -> batch.bind(0, hash).bind(1, cells).add());
          batch.execute();
        });
  }

  public Map<String, byte[]> of(Collection<String> pixelHashes) {
    Map<String, byte[]> found = new HashMap<>();
    jdbi.useHandle(
        handle ->
            handle
                .select(
                    "SELECT * FROM sketch WHERE pixel_hash" + StoredJson.AMONG,
                    StoredJson.write(pixelHashes))
                .map((row, _) -> Map.entry(row.getString(1), row.getBytes(2)))
                .forEach(it -> found.put(it.getKey(), it.getValue())));
    return found;
  }

  /** A camera within one source. Between sources, it may have been turned or replaced. */
  public record Viewpoint(String source, String camera) {}

  /** At most so many for each viewpoint, picked evenly by the chance of their hashes. */
  public ListMultimap<Viewpoint, byte[]> byViewpoint(int most) {
    ListMultimap<Viewpoint, byte[]> found =
        MultimapBuilder.linkedHashKeys().arrayListValues().build();
    jdbi.useHandle(
        handle ->
            handle
                .select(
                    """
                    SELECT source, camera, cells FROM (
                      SELECT source, camera, pixel_hash,
                        row_number() OVER (PARTITION BY source, camera ORDER BY pixel_hash) AS place
                      FROM frame WHERE camera IS NOT NULL
                        AND source IN (SELECT name FROM source WHERE NOT drawn))
                    JOIN sketch USING (pixel_hash) WHERE place <= ? ORDER BY source, camera
                    """,
                    most)
                .map(
                    (row, _) ->
                        Map.entry(
                            new Viewpoint(row.getString(1), row.getString(2)), row.getBytes(3)))
                .forEach(it -> found.put(it.getKey(), it.getValue())));
    return found;
  }
}
