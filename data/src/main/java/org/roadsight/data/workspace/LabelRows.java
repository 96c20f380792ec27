package org.roadsight.data.workspace;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toUnmodifiableList;

import com.google.common.base.Splitter;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.PreparedBatch;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.picture.Box;
import org.roadsight.data.scene.Label;
import org.roadsight.data.scene.Provenance;
import org.roadsight.data.scene.RoadType;
import org.roadsight.data.scene.TimePeriod;

/** Labels as rows of the table {@code label}. */
final class LabelRows {
  static final String INSERT =
      """
      INSERT INTO label (frame, kind, name, x1, y1, x2, y2, origin, review)
      VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)
      """;

  private enum Kind {
    BOX,
    PRESENT,
    ABSENT,
    ROAD,
    PERIOD
  }

  private record Row(Kind kind, String name, @Nullable Box box) {}

  private record Heading(Kind kind, Provenance provenance, String name) {
    static Heading of(String text) {
      List<String> parts = Splitter.on(' ').limit(4).splitToList(text);
      return new Heading(
          Kind.valueOf(parts.get(0)),
          new Provenance(
              Provenance.Origin.valueOf(parts.get(1)), Provenance.Review.valueOf(parts.get(2))),
          parts.get(3).intern());
    }
  }

  private LabelRows() {}

  static void add(PreparedBatch batch, String frame, Label label) {
    Row row =
        switch (label) {
          case Label.Boxed(var name, var box, _) -> new Row(Kind.BOX, name, box);
          case Label.Tag(var name, var present, _) ->
              new Row(present ? Kind.PRESENT : Kind.ABSENT, name, null);
          case Label.Road(var type, _) -> new Row(Kind.ROAD, type.name(), null);
          case Label.Period(var period, _) -> new Row(Kind.PERIOD, period.name(), null);
        };
    Box box = row.box();
    batch
        .bind(0, frame)
        .bind(1, row.kind().name())
        .bind(2, row.name())
        .bind(3, box == null ? null : box.x1())
        .bind(4, box == null ? null : box.y1())
        .bind(5, box == null ? null : box.x2())
        .bind(6, box == null ? null : box.y2())
        .bind(7, label.provenance().origin().name())
        .bind(8, label.provenance().review().name())
        .add();
  }

  /** The labels of the rows that an SQL clause picks, by frame ID. */
  static Map<String, List<Label>> read(Handle handle, String where, Object... arguments) {
    // Each text that is fetched costs time, and these four together take few values.
    String query =
        "SELECT frame, concat_ws(' ', kind, origin, review, name), x1, y1, x2, y2 FROM label";
    Map<String, Heading> headings = new HashMap<>();
    return handle
        .select(query + where + " ORDER BY frame, id", arguments)
        .map(
            (row, _) ->
                Map.entry(
                    row.getString(1),
                    label(headings.computeIfAbsent(row.getString(2), Heading::of), row)))
        .collect(groupingBy(Map.Entry::getKey, mapping(Map.Entry::getValue, toUnmodifiableList())));
  }

  /** How many labels there are of each kind and name, by one that stands for them. */
  static Map<Label, Integer> counted(Handle handle) {
    return handle
        .select(
            "SELECT concat_ws(' ', kind, 'IMPORTED UNREVIEWED', name), labels, 0, 0, 1, 1 FROM label_count")
        .map((row, _) -> Map.entry(label(Heading.of(row.getString(1)), row), row.getInt(2)))
        .collect(toMap(Map.Entry::getKey, Map.Entry::getValue));
  }

  private static Label label(Heading heading, ResultSet row) throws SQLException {
    String name = heading.name();
    Provenance provenance = heading.provenance();
    return switch (heading.kind()) {
      case BOX -> new Label.Boxed(name, box(row), provenance);
      case PRESENT -> new Label.Tag(name, true, provenance);
      case ABSENT -> new Label.Tag(name, false, provenance);
      case ROAD -> new Label.Road(RoadType.valueOf(name), provenance);
      case PERIOD -> new Label.Period(TimePeriod.valueOf(name), provenance);
    };
  }

  private static Box box(ResultSet row) throws SQLException {
    return new Box(row.getDouble(3), row.getDouble(4), row.getDouble(5), row.getDouble(6));
  }
}
