package org.roadsight.app.cli;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.roadsight.data.samples.FrameTable;
import org.roadsight.data.samples.Statistics;
import org.roadsight.jobs.status.Status.DatasetState;

/** A dataset's statistics as text. */
final class StatisticsText {
  private static final int MOST_LISTED = 8;

  private StatisticsText() {}

  static String of(DatasetState dataset) {
    Statistics statistics = dataset.summary().statistics();
    FrameTable frames = dataset.summary().frameTable();
    return Stream.of(
            "Statistics of the dataset \"%s\":\n".formatted(dataset.name()),
            frames(frames),
            lengths(statistics.lengths()),
            risks(statistics),
            origins(statistics.origins()),
            tooRare(frames.tooRareToTest()))
        .filter(part -> !part.isEmpty())
        .collect(joining("\n"));
  }

  private static String frames(FrameTable frames) {
    Stream<String> headings = frames.columns().stream().map(StatisticsText::heading);
    var table =
        new TextTable(Stream.concat(Stream.of("class", "frames"), headings).toArray(String[]::new));
    for (FrameTable.Row row : frames.rows()) {
      String name = (row.subcategory() ? "  " : "") + row.name();
      table.row(Stream.concat(Stream.of(name, row.frames()), row.cells().stream()).toArray());
    }
    return frames.rows().isEmpty() ? "" : table.toString();
  }

  /** With no line for the groups, "unknown" has to say what is. */
  private static String heading(FrameTable.Column column) {
    return column.name().equals(FrameTable.UNKNOWN) ? column.group() + "?" : column.name();
  }

  private static String lengths(List<Statistics.Length> lengths) {
    var table = new TextTable("task", "questions", "words asked", "words answered");
    for (Statistics.Length it : lengths) {
      table.row(it.task().key(), it.questions(), mean(it.questionWords()), mean(it.answerWords()));
    }
    return table.toString();
  }

  private static String risks(Statistics statistics) {
    Statistics.Selections selections = statistics.selections();
    String triples =
        selections.questions() == 0
            ? ""
            : String.format(
                Locale.ROOT,
                "Triples: %,d with no risky camera, %,d with one, %,d with several.\n",
                selections.none(),
                selections.one(),
                selections.several());
    return line("Grounded instances", statistics.groundedInstances())
        + triples
        + line("Selected cameras", selections.cameras())
        + line("Risky directions", statistics.riskyDirections())
        + line("Risk factors", statistics.riskFactors())
        + line("Risky objects", statistics.riskyObjects());
  }

  private static String origins(List<Statistics.Share> origins) {
    var table = new TextTable("origin", "questions", "reviewed");
    origins.forEach(
        it -> table.row(Ascii.toLowerCase(it.origin().name()), it.questions(), it.reviewed()));
    return table.toString();
  }

  private static String tooRare(List<FrameTable.Row> rows) {
    String opening =
        "Too rare to test, on fewer than %d test cameras: "
            .formatted(FrameTable.FEWEST_TEST_CAMERAS);
    return rows.isEmpty()
        ? ""
        : rows.stream().map(FrameTable.Row::name).collect(joining(", ", opening, ".\n"));
  }

  private static String line(String title, Map<String, Integer> counts) {
    int more = counts.size() - MOST_LISTED;
    return counts.isEmpty()
        ? ""
        : counts.entrySet().stream()
            .limit(MOST_LISTED)
            .map(it -> String.format(Locale.ROOT, "%s (%,d)", it.getKey(), it.getValue()))
            .collect(joining(", ", title + ": ", more > 0 ? " and " + more + " more.\n" : ".\n"));
  }

  private static String mean(double words) {
    return String.format(Locale.ROOT, "%.1f", words);
  }
}
