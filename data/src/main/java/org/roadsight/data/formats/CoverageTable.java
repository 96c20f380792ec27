package org.roadsight.data.formats;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.roadsight.data.scene.Coverage;
import org.roadsight.data.text.Place;
import org.roadsight.data.text.Table;
import org.roadsight.data.text.TextFile;

/**
 * {@code coverage.csv}, which says what no label format can: that in some picture a class is only
 * partly boxed, or that nobody looked for it. It has a row for each picture and a column for each
 * class, and it can only lower coverage.
 */
public final class CoverageTable {
  public static final String FILE = "coverage.csv";

  private CoverageTable() {}

  /** Returns the tables that it read. */
  static List<Path> apply(Survey survey, Matching matching, Map<Matching.Target, Entry> entries) {
    List<Path> files = survey.tables(List.of("file")).filter(it -> it.endsWith(FILE)).toList();
    for (Path file : files) {
      Table table = Table.read(TextFile.read(file, TagTable.MAX_MEGABYTES), List.of("file"));
      Table.Column picture = table.required("file");
      Map<Sheet, Table.Row> rows = new LinkedHashMap<>();
      for (Table.Row row : table.rows()) {
        var sheet = new Sheet(Place.of(file, row.line()), new Legend());
        sheet.names = List.of(row.text(picture));
        rows.put(sheet, row);
      }
      matching
          .of(List.copyOf(rows.keySet()))
          .forEach(
              (sheet, target) -> {
                var limits =
                    limits(table, requireNonNull(rows.get(sheet)), picture, survey.lexicon);
                entries.computeIfPresent(target, (_, it) -> lowered(it, limits, survey.lexicon));
              });
    }
    return files;
  }

  private static Map<String, Coverage> limits(
      Table table, Table.Row row, Table.Column picture, Lexicon lexicon) {
    Map<String, Coverage> limits = new HashMap<>();
    for (int i = 0; i < table.columns().size(); i++) {
      var column = new Table.Column(i, table.columns().get(i));
      if (i != picture.index() && !column.name().isEmpty()) {
        Coverage limit =
            switch (Ascii.toLowerCase(row.text(column))) {
              case "complete" -> Coverage.COMPLETE;
              case "partial" -> Coverage.PARTIAL;
              case "unknown", "" -> Coverage.UNKNOWN;
              default -> throw row.error(column.name() + " must be complete, partial or unknown.");
            };
        limits.merge(
            lexicon.canonical(column.name()), limit, (a, b) -> a == b ? a : Coverage.PARTIAL);
      }
    }
    return limits;
  }

  private static Entry lowered(Entry entry, Map<String, Coverage> limits, Lexicon lexicon) {
    Function<String, Coverage> limit =
        name -> limits.getOrDefault(lexicon.canonical(name), Coverage.COMPLETE);
    Stream<String> partial =
        entry.covered().stream().filter(it -> limit.apply(it) == Coverage.PARTIAL);
    return new Entry(
        entry.picture(),
        entry.file(),
        entry.videoFrame(),
        entry.boxes(),
        entry.tags(),
        entry.covered().stream().filter(it -> limit.apply(it) != Coverage.UNKNOWN).toList(),
        Stream.concat(entry.partial().stream(), partial).distinct().toList());
  }
}
