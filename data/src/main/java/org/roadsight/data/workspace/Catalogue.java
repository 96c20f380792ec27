package org.roadsight.data.workspace;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.statement.PreparedBatch;
import org.roadsight.data.review.Dossier;
import org.roadsight.data.review.Facet;
import org.roadsight.data.review.FrameFilter;
import org.roadsight.data.samples.Sample;
import org.roadsight.data.scene.Frame;
import org.roadsight.data.scene.Taxonomy;

/**
 * Finds frames by camera, side and facets, in the order of source and file. Triggers clear a
 * frame's facets when any process changes it, and {@link #update} works them out again.
 */
public final class Catalogue {
  /** Some of what a filter picks, and how many it picks in all. */
  public record Found<T>(int total, List<T> items) {}

  private final Jdbi jdbi;

  Catalogue(Jdbi jdbi) {
    this.jdbi = jdbi;
  }

  public Optional<Dossier> dossier(String frameId) {
    return jdbi.withHandle(handle -> DossierRows.read(handle, List.of(frameId))).stream()
        .findFirst();
  }

  public Found<Dossier> find(FrameFilter filter, long skip, int most) {
    Where where = Where.of(filter);
    return jdbi.withHandle(
        handle -> {
          int total =
              handle.select("SELECT count(*)" + where.sql(), where.with()).mapTo(int.class).one();
          int size = Math.clamp(total - skip, 0, most);
          // From the nearer end, so that no page costs more than half a pass.
          boolean forwards = skip < total / 2;
          List<String> ids =
              handle
                  .select(
                      "SELECT frame" + where.sql() + order(forwards) + " LIMIT ? OFFSET ?",
                      where.with(size, forwards ? skip : total - skip - size))
                  .mapTo(String.class)
                  .list();
          return new Found<>(total, DossierRows.read(handle, ids));
        });
  }

  /** The ID of the frame that the filter picks next after this one, or last before it. */
  public Optional<String> beside(Frame frame, FrameFilter filter, boolean after) {
    Where where = Where.of(filter);
    String query =
        "SELECT frame%s AND (source, file) %s (?, ?)%s LIMIT 1"
            .formatted(where.sql(), after ? ">" : "<", order(after));
    return jdbi.withHandle(
        handle ->
            handle
                .select(query, where.with(frame.source(), frame.file()))
                .mapTo(String.class)
                .findOne());
  }

  /** How many frames wait for {@link #update}. Until then no facet finds them. */
  public int outdated() {
    return jdbi.withHandle(
        handle ->
            handle
                .select("SELECT count(*) FROM frame_card WHERE facets IS NULL")
                .mapTo(int.class)
                .one());
  }

  /** Works out the facets of at most so many frames, and says of how many. */
  public int update(Taxonomy taxonomy, int most) {
    return jdbi.inTransaction(
        handle -> {
          List<String> ids =
              handle
                  .select("SELECT frame FROM frame_card WHERE facets IS NULL LIMIT ?", most)
                  .mapTo(String.class)
                  .list();
          PreparedBatch batch =
              handle.prepareBatch("UPDATE frame_card SET facets = ? WHERE frame = ?");
          for (Dossier dossier : DossierRows.read(handle, ids)) {
            batch.add(
                Facet.allOf(dossier, taxonomy).stream().map(Catalogue::word).collect(joining()),
                dossier.frame().id());
          }
          batch.execute();
          return ids.size();
        });
  }

  /** What is asked of this frame alone, by the name of the dataset. */
  public List<Map.Entry<String, List<Sample>>> samples(String frameId) {
    return jdbi.withHandle(
        handle ->
            handle
                .select(
                    """
                    SELECT name, samples FROM dataset CROSS JOIN dataset_frame ON dataset = id AND frame = ?
                    WHERE hash IS NOT NULL ORDER BY name
                    """,
                    frameId)
                .map(
                    (row, _) ->
                        Map.entry(
                            row.getString(1),
                            List.of(StoredJson.unpack(row.getBytes(2), Sample[].class))))
                .list());
  }

  /** The files whose name or reason holds the text, in any case. */
  public Found<SetAside> setAside(String text, long skip, int most) {
    String from =
        " FROM set_aside WHERE instr(lower(concat(source, '/', file, ' ', reason)), lower(?))";
    return jdbi.withHandle(
        handle ->
            new Found<>(
                handle.select("SELECT count(*)" + from, text).mapTo(int.class).one(),
                handle
                    .select("SELECT *" + from + order(true) + " LIMIT ? OFFSET ?", text, most, skip)
                    .map(
                        (row, _) ->
                            new SetAside(row.getString(1), row.getString(2), row.getString(3)))
                    .list()));
  }

  private static String order(boolean forwards) {
    return forwards ? " ORDER BY source, file" : " ORDER BY source DESC, file DESC";
  }

  /** It starts with a capital, which is rare among the values and so is quick to search for. */
  private static String word(Facet facet) {
    return facet.kind().name().charAt(0) + facet.value() + "\t";
  }

  private record Where(String sql, List<Object> arguments) {
    static Where of(FrameFilter filter) {
      var sql = new StringBuilder(" FROM frame_card WHERE TRUE");
      List<Object> arguments = new ArrayList<>();
      if (filter.camera() != null) {
        sql.append(" AND cluster = ?");
        arguments.add(filter.camera());
      }
      for (Facet facet : filter.facets()) {
        sql.append(" AND instr(facets, ?)");
        arguments.add(word(facet));
      }
      if (filter.side() != null) {
        sql.append(
            " AND coalesce(published_side = ?, cluster IN (SELECT camera FROM camera_side WHERE side = ?))");
        arguments.addAll(List.of(filter.side().name(), filter.side().name()));
      }
      return new Where(sql.toString(), arguments);
    }

    Object[] with(Object... more) {
      List<Object> all = new ArrayList<>(arguments);
      all.addAll(List.of(more));
      return all.toArray();
    }
  }
}
