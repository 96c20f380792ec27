package org.roadsight.app.cli;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Rows under a heading, in aligned columns: the first to the left, the others to the right. */
final class TextTable {
  private final List<List<String>> rows = new ArrayList<>();

  TextTable(String... headings) {
    rows.add(List.of(headings));
  }

  static TextTable of(List<String> headings, List<List<String>> rows) {
    var table = new TextTable(headings.toArray(String[]::new));
    rows.forEach(row -> table.row(row.toArray()));
    return table;
  }

  /** Adds a row with a cell for each heading. Whole numbers get thousands separators. */
  void row(Object... cells) {
    rows.add(Arrays.stream(cells).map(TextTable::text).toList());
  }

  @Override
  public String toString() {
    int[] widths = new int[rows.getFirst().size()];
    for (List<String> row : rows) {
      Arrays.setAll(widths, column -> Math.max(widths[column], row.get(column).length()));
    }
    var text = new StringBuilder();
    for (List<String> row : rows) {
      var line = new StringBuilder();
      for (int column = 0; column < widths.length; column++) {
        String cell = row.get(column);
        String padding = " ".repeat(widths[column] - cell.length());
        line.append(column == 0 ? cell + padding : "  " + padding + cell);
      }
      text.append(line.toString().stripTrailing()).append('\n');
    }
    return text.toString();
  }

  private static String text(Object cell) {
    return cell instanceof Integer || cell instanceof Long
        ? String.format(Locale.ROOT, "%,d", ((Number) cell).longValue())
        : cell.toString();
  }
}
