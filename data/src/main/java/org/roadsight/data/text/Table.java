package org.roadsight.data.text;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.roadsight.core.RoadsightException;

/**
 * A CSV file as people and spreadsheets save it: with commas, semicolons, tabs or bars, a title
 * above the header, empty rows, and column names in any case and spacing.
 */
public final class Table {
  private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');
  private static final int MOST_ROWS_ABOVE_HEADER = 20;
  private static final Pattern NUMBER =
      Pattern.compile("[-+]?(\\d+[.,]?\\d*|[.,]\\d+)([eE][-+]?\\d+)?");
  private static final Pattern NO_LETTERS = Pattern.compile("[^\\p{L}\\p{N}]+");

  private record Line(int number, List<String> cells) {
    /** A table that was copied from a chat or a wiki may end with Markdown's fence. */
    boolean isBlank() {
      return cells.stream().allMatch(it -> it.isEmpty() || it.equals("```"));
    }
  }

  private final TextFile file;
  private final Line header;
  private final List<String> keys;
  private final List<Row> rows;

  private Table(TextFile file, List<Line> lines) {
    this.file = file;
    this.header = lines.getFirst();
    this.keys = header.cells().stream().map(Table::key).toList();
    this.rows =
        lines.stream()
            .skip(1)
            .filter(it -> !it.cells().equals(header.cells()))
            .map(Row::new)
            .toList();
  }

  /** The header is the first row with a column of any of these names, the usual one first. */
  public static Table read(TextFile file, List<String> namesOfAColumn) {
    return find(file, namesOfAColumn)
        .orElseThrow(
            () ->
                new RoadsightException(
                    "%s has no column \"%s\". Name the columns in its first row."
                        .formatted(file.name(), namesOfAColumn.getFirst())));
  }

  /** As {@link #read}, for a file that may be of another kind. */
  public static Optional<Table> find(TextFile file, Collection<String> namesOfAColumn) {
    List<String> wanted = namesOfAColumn.stream().map(Table::key).toList();
    Line header = new Line(0, List.of());
    char separator = ',';
    for (char candidate : SEPARATORS) {
      for (Line line : top(file, candidate)) {
        if (line.cells().size() > header.cells().size()
            && line.cells().stream().map(Table::key).anyMatch(wanted::contains)) {
          header = line;
          separator = candidate;
          break;
        }
      }
    }
    int first = header.number();
    if (first == 0) {
      return Optional.empty();
    }
    List<Line> lines = new ArrayList<>();
    if (!parse(file, separator, Integer.MAX_VALUE, lines)) {
      throw file.error(lines.getLast().number() + 1, "a quotation mark is never closed.");
    }
    lines.removeIf(it -> it.number() < first || it.isBlank());
    return Optional.of(new Table(file, lines));
  }

  /** The names as they are written. */
  public List<String> columns() {
    return header.cells();
  }

  /** The column with the earliest of these names. */
  public Optional<Column> column(String... names) {
    for (String name : names) {
      int[] found =
          IntStream.range(0, keys.size()).filter(it -> keys.get(it).equals(key(name))).toArray();
      if (found.length > 1) {
        throw file.error(
            header.number(), "two columns are named \"%s\". Keep one.".formatted(name));
      }
      if (found.length == 1) {
        return Optional.of(new Column(found[0], columns().get(found[0])));
      }
    }
    return Optional.empty();
  }

  public Column required(String... names) {
    return column(names)
        .orElseThrow(
            () -> file.error(header.number(), "there is no column \"%s\".".formatted(names[0])));
  }

  public List<Row> rows() {
    return rows;
  }

  public record Column(int index, String name) {}

  /** A row below the header that is not empty. */
  public final class Row {
    private final Line line;

    private Row(Line line) {
      this.line = line;
      if (line.cells().stream().skip(keys.size()).anyMatch(it -> !it.isEmpty())) {
        throw error("it has more cells than the header. Put text with a separator in quotes.");
      }
    }

    /** Where it starts in the file, counted from 1. */
    public int line() {
      return line.number();
    }

    /** Without the space around it, and empty if the row ends sooner. */
    public String text(Column column) {
      return column.index() < line.cells().size() ? line.cells().get(column.index()) : "";
    }

    /** With a decimal point or comma, and no grouping of thousands. Empty if the cell is. */
    public OptionalDouble number(Column column) {
      String text = text(column).replace('\u2212', '-');
      if (text.isEmpty()) {
        return OptionalDouble.empty();
      }
      if (!NUMBER.matcher(text).matches()) {
        throw error("%s is \"%s\", which is not a number.".formatted(column.name(), text));
      }
      return OptionalDouble.of(Double.parseDouble(text.replace(',', '.')));
    }

    public RoadsightException error(String problem) {
      return file.error(line.number(), problem);
    }
  }

  private static List<Line> top(TextFile file, char separator) {
    List<Line> lines = new ArrayList<>();
    parse(file, separator, MOST_ROWS_ABOVE_HEADER + 1, lines);
    return lines;
  }

  /** Adds rows to the list, and returns false if a quotation runs to the end of the file. */
  private static boolean parse(TextFile file, char separator, int most, List<Line> lines) {
    CSVFormat format =
        CSVFormat.EXCEL
            .builder()
            .setDelimiter(separator)
            .setLenientEof(false)
            .setIgnoreSurroundingSpaces(true)
            .get();
    try (CSVParser parser = CSVParser.parse(file.text(), format)) {
      Iterator<CSVRecord> records = parser.iterator();
      for (int next = 1;
          lines.size() < most && records.hasNext();
          next = (int) parser.getCurrentLineNumber() + 1) {
        lines.add(new Line(next, records.next().stream().map(Spreadsheet::plain).toList()));
      }
      return true;
    } catch (IOException | UncheckedIOException _) {
      return false;
    }
  }

  private static String key(String name) {
    return NO_LETTERS.matcher(name).replaceAll("").toLowerCase(Locale.ROOT);
  }
}
