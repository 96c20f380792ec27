package org.roadsight.data.workspace;

import com.google.common.collect.Maps;
import com.google.common.collect.Multiset;
import com.google.common.collect.TreeMultiset;
import java.util.Map;
import java.util.TreeMap;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.roadsight.data.scene.Correction;
import org.roadsight.data.scene.Label;
import org.roadsight.data.scene.Scene;

/** Counts of frames and labels. Only frames that a reviewer has corrected are read for them. */
public final class FrameTally {
  private static final String CORRECTED = "id IN (SELECT frame FROM correction)";
  private static final String WAITING =
      """
      SELECT count(*) FROM proposal
      JOIN frame ON id = proposal.frame AND frame.pixel_hash = proposal.pixel_hash
      WHERE NOT\s"""
          + CORRECTED;

  /**
   * Those of published benchmarks included.
   *
   * @param sources frames by source
   * @param boxes boxes by class
   * @param tags frames by what is said of the whole frame, spelt as for {@code --tag}
   * @param proposed the frames that have a proposal and no correction
   */
  public record Counts(
      int cameras,
      Map<String, Integer> sources,
      Map<String, Integer> boxes,
      Map<String, Integer> tags,
      int proposed,
      int corrected) {}

  private final Jdbi jdbi;

  FrameTally(Jdbi jdbi) {
    this.jdbi = jdbi;
  }

  public Counts counts() {
    return jdbi.withHandle(FrameTally::count);
  }

  private static Counts count(Handle handle) {
    Multiset<String> boxes = TreeMultiset.create();
    Multiset<String> tags = TreeMultiset.create();
    LabelRows.counted(handle)
        .forEach((it, n) -> (it instanceof Label.Boxed ? boxes : tags).add(it.spelling(), n));
    Map<String, Correction> corrections = FrameStore.corrections(handle, "TRUE");
    for (StoredFrame stored : FrameRows.read(handle, CORRECTED)) {
      Scene imported = stored.scene();
      Correction correction = corrections.get(imported.frame().id());
      if (correction != null) {
        for (Label it : imported.labels()) {
          (it instanceof Label.Boxed ? boxes : tags).remove(it.spelling());
        }
        for (Label it : correction.over(imported).labels()) {
          (it instanceof Label.Boxed ? boxes : tags).add(it.spelling());
        }
      }
    }
    Map<String, Integer> sources = new TreeMap<>();
    handle
        .select("SELECT source, count(*) FROM frame GROUP BY source")
        .map((row, _) -> Map.entry(row.getString(1), row.getInt(2)))
        .forEach(it -> sources.put(it.getKey(), it.getValue()));
    return new Counts(
        handle.select("SELECT count(DISTINCT camera) FROM frame").mapTo(int.class).one(),
        sources,
        Maps.toMap(boxes.elementSet(), boxes::count),
        Maps.toMap(tags.elementSet(), tags::count),
        handle.select(WAITING).mapTo(int.class).one(),
        corrections.size());
  }
}
