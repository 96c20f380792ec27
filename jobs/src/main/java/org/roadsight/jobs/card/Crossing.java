package org.roadsight.jobs.card;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import org.roadsight.data.samples.FrameTable;

/** A {@link FrameTable} as the page lays it out, with each cell shaded by its share of the row. */
record Crossing(List<Group> groups, List<String> columns, List<Line> lines) {
  record Group(String name, long span) {}

  record Line(String name, boolean subcategory, String frames, List<Cell> cells) {}

  record Cell(String frames, String share) {}

  static Crossing of(FrameTable table) {
    return new Crossing(
        table.columns().stream()
            .collect(groupingBy(FrameTable.Column::group, LinkedHashMap::new, counting()))
            .entrySet()
            .stream()
            .map(it -> new Group(it.getKey(), it.getValue()))
            .toList(),
        table.columns().stream().map(FrameTable.Column::name).toList(),
        table.rows().stream().map(Crossing::line).toList());
  }

  static String number(long value) {
    return String.format(Locale.ROOT, "%,d", value);
  }

  private static Line line(FrameTable.Row row) {
    return new Line(
        row.name(),
        row.subcategory(),
        number(row.frames()),
        row.cells().stream()
            .map(frames -> new Cell(number(frames), Chart.percent(frames, row.frames())))
            .toList());
  }
}
