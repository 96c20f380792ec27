package org.roadsight.data.judging;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Ascii;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.roadsight.core.AtomicFiles;
import org.roadsight.data.judging.Audit.Opinion;
import org.roadsight.data.text.Spreadsheet;
import org.roadsight.data.text.Table;
import org.roadsight.data.text.TextFile;

/** One auditor's spreadsheet. It shows neither whose answer it was nor what others think. */
public record AuditSheet(Audit audit, String auditor, Path file) {
  private static final String NUMBER = "verdict";
  private static final String REASONABLE = "reasonable";
  private static final String COMMENT = "comment";
  private static final Set<String> YES = Set.of("yes", "y", "true", "1", "ok");
  private static final Set<String> NO = Set.of("no", "n", "false", "0");

  /** Excel takes 32,767 characters in a cell. */
  private static final int LONGEST_CELL = 32_000;

  private static final int MOST_MEGABYTES = 512;

  /** With the opinions that this auditor has given so far. */
  public void write() {
    Map<Integer, Opinion> given = audit.opinionsOf(auditor);
    var text = new StringBuilder(Spreadsheet.START);
    text.append(
        Spreadsheet.row(
            List.of(
                NUMBER,
                "question",
                "reference",
                "answer",
                "judge's reasoning",
                "judge's reply",
                "score",
                REASONABLE,
                COMMENT)));
    for (int number = 1; number <= audit.sample().size(); number++) {
      Ruling ruling = audit.sample().get(number - 1);
      Verdict verdict = ruling.verdict();
      Opinion opinion = given.get(number);
      text.append(
          Spreadsheet.row(
              List.of(
                  number,
                  cell(verdict.hearing().question()),
                  cell(String.join("\nor: ", verdict.hearing().references())),
                  cell(verdict.hearing().answer()),
                  cell(verdict.reasoning()),
                  cell(verdict.reply()),
                  ruling.writtenScore(),
                  opinion == null ? "" : opinion.reasonable() ? "yes" : "no",
                  opinion == null ? "" : opinion.comment())));
    }
    AtomicFiles.write(file, text.toString().getBytes(UTF_8));
    audit.noteWrittenToSheet(given.values());
  }

  /**
   * The opinions that were put in it since it was last read or written, so that an old sheet undoes
   * nothing that was said in the console. Rows may be in any order, or left out.
   */
  public List<Opinion> read() {
    Table table = Table.read(TextFile.read(file, MOST_MEGABYTES), List.of(REASONABLE));
    Table.Column numbers = table.required(NUMBER);
    Table.Column answers = table.required(REASONABLE);
    Set<Integer> seen = new HashSet<>();
    List<Opinion> opinions = new ArrayList<>();
    for (Table.Row row : table.rows()) {
      String said = row.text(answers).toLowerCase(Locale.ROOT);
      if (said.isEmpty()) {
        continue;
      }
      if (!YES.contains(said) && !NO.contains(said)) {
        throw row.error("reasonable is \"%s\". Write yes or no.".formatted(row.text(answers)));
      }
      double number = row.number(numbers).orElse(0);
      if (number < 1 || number > audit.sample().size() || number % 1 != 0) {
        throw row.error("the sample has no verdict \"%s\".".formatted(row.text(numbers)));
      }
      if (!seen.add((int) number)) {
        throw row.error("verdict %d is there twice. Keep one row.".formatted((int) number));
      }
      String comment = table.column(COMMENT).map(row::text).orElse("");
      opinions.add(new Opinion(auditor, (int) number, YES.contains(said), comment));
    }
    opinions.removeAll(audit.inSheetOf(auditor));
    return opinions;
  }

  private static String cell(String text) {
    return Ascii.truncate(text, LONGEST_CELL, "…");
  }
}
