package org.roadsight.jobs.report;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import com.google.common.escape.Escaper;
import com.google.common.escape.Escapers;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A table of plain text, which stays text in Markdown and LaTeX. */
public record Grid(
    String title, List<String> headings, List<List<String>> rows, List<String> notes) {
  private static final Pattern MARKDOWN = Pattern.compile("[\\\\`*_|<>&~$]|](?=[(\\[:])");
  private static final Pattern INTERVAL =
      Pattern.compile("(?<=\\d\\.\\d{3}) (\\[[+−]?\\d++\\.\\d{3}, [+−]?\\d++\\.\\d{3}])");
  private static final Escaper LATEX = latexEscaper();

  /** A cell of the page, which sets an interval under its score. */
  record Split(String text, @Nullable String interval) {
    static Split of(String cell) {
      Matcher match = INTERVAL.matcher(cell);
      return match.find()
          ? new Split(
              cell.substring(0, match.start()) + cell.substring(match.end()), match.group(1))
          : new Split(cell, null);
    }
  }

  List<List<Split>> splitRows() {
    return Lists.transform(rows, row -> Lists.transform(row, Split::of));
  }

  String markdown() {
    var text = new StringBuilder("**" + inMarkdown(title) + "**\n\n");
    text.append(markdownRow(headings)).append("|---".repeat(headings.size())).append("|\n");
    rows.forEach(row -> text.append(markdownRow(row)));
    notes.forEach(note -> text.append('\n').append(inMarkdown(note)).append('\n'));
    return text.toString();
  }

  /** Needs the packages booktabs and adjustbox. */
  String latex() {
    return """
        \\begin{table*}
        \\centering
        \\caption{%s. %s}
        \\begin{adjustbox}{max width=\\textwidth}
        \\begin{tabular}{l%s}
        \\toprule
        %s\\midrule
        %s\\bottomrule
        \\end{tabular}
        \\end{adjustbox}
        \\end{table*}
        """
        .formatted(
            LATEX.escape(title),
            LATEX.escape(String.join(" ", notes)),
            "c".repeat(headings.size() - 1),
            latexRow(headings),
            rows.stream().map(Grid::latexRow).collect(joining()));
  }

  private static String markdownRow(List<String> cells) {
    return cells.stream().map(Grid::inMarkdown).collect(joining(" | ", "| ", " |\n"));
  }

  private static String inMarkdown(String text) {
    return MARKDOWN.matcher(text).replaceAll("\\\\$0").replaceAll("\\R", " ");
  }

  /** The braces keep a row that opens with a bracket or a star from joining the line break. */
  private static String latexRow(List<String> cells) {
    return cells.stream().map(LATEX::escape).collect(joining(" & ", "{}", " \\\\\n"));
  }

  private static Escaper latexEscaper() {
    Escapers.Builder builder = Escapers.builder();
    "&%$#_{}".chars().forEach(it -> builder.addEscape((char) it, "\\" + (char) it));
    return builder
        .addEscape('\\', "\\textbackslash{}")
        .addEscape('~', "\\textasciitilde{}")
        .addEscape('^', "\\textasciicircum{}")
        .addEscape('<', "\\textless{}")
        .addEscape('>', "\\textgreater{}")
        .addEscape('|', "\\textbar{}")
        .addEscape('−', "$-$")
        .addEscape('†', "$^\\dagger$")
        .addEscape('\n', " ")
        .addEscape('\r', " ")
        .build();
  }
}
