package org.roadsight.data.text;

import com.google.common.base.CharMatcher;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;

/** Writes CSV for people to open. Text stays text there, and {@link Table} reads it back. */
public final class Spreadsheet {
  /** Without it, Excel takes a file for the machine's own code page. */
  public static final String START = "\uFEFF";

  private static final Pattern FORMULA = Pattern.compile("'*+\\s*+[-=+@]");

  private Spreadsheet() {}

  /** One line, with its end. A cell that a spreadsheet would run gets an apostrophe before it. */
  public static String row(List<?> cells) {
    Object[] guarded =
        cells.stream()
            .map(
                it ->
                    it instanceof String text && FORMULA.matcher(text).lookingAt()
                        ? "'" + text
                        : it)
            .toArray();
    return CSVFormat.EXCEL.format(guarded) + "\r\n";
  }

  static String plain(String cell) {
    boolean guarded = cell.startsWith("'") && FORMULA.matcher(cell).lookingAt();
    return CharMatcher.whitespace().trimFrom(guarded ? cell.substring(1) : cell);
  }
}
