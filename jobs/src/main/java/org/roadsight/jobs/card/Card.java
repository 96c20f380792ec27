package org.roadsight.jobs.card;

import static com.google.common.collect.ImmutableMap.toImmutableMap;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.roadsight.jobs.card.Crossing.number;

import com.github.mustachejava.DefaultMustacheFactory;
import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableMap;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.roadsight.core.AtomicFiles;
import org.roadsight.data.samples.FrameTable;
import org.roadsight.data.samples.Statistics;
import org.roadsight.data.samples.Statistics.Length;
import org.roadsight.data.samples.Summary;
import org.roadsight.data.writing.WritingSummary;
import org.roadsight.jobs.status.Status;

/**
 * One HTML file that needs no script and no network. It shows no picture, and names only as text.
 */
public record Card(WritingSummary writing, Status.DatasetState dataset) {
  /** Its charts and tables, which the console shows too. */
  public record Page(
      Status.DatasetState dataset,
      String questions,
      List<List<String>> sides,
      List<Chart> classes,
      Crossing crossing,
      List<Chart> tasks,
      List<Chart> risks,
      List<List<String>> origins,
      List<List<String>> writers,
      List<Chart> review,
      List<FrameTable.Row> tooRare,
      int fewestTestCameras) {}

  /** Creates or replaces the card in the folder, and returns it. */
  public Path writeInto(Path folder) {
    var html = new StringWriter();
    new DefaultMustacheFactory("org/roadsight/jobs/card")
        .compile("card.html")
        .execute(html, page());
    Path file = folder.resolve("cards", dataset.name() + ".html");
    AtomicFiles.write(file, html.toString().getBytes(UTF_8));
    return file;
  }

  public Page page() {
    Summary summary = dataset.summary();
    Statistics statistics = summary.statistics();
    return new Page(
        dataset,
        number(summary.questions()),
        summary.sides().stream().map(Card::side).toList(),
        shown(
            Chart.counts("Frames per category", frames(false)),
            Chart.counts("Frames per subcategory", frames(true))),
        Crossing.of(summary.frameTable()),
        shown(
            Chart.counts("Questions", byTask(Length::questions)),
            Chart.means("Mean words in a question", byTask(Length::questionWords)),
            Chart.means("Mean words in an answer", byTask(Length::answerWords))),
        shown(
            Chart.top("Grounded instances", statistics.groundedInstances()),
            Chart.counts("Risky cameras in a triple", selections(statistics.selections())),
            Chart.top("Risky directions", statistics.riskyDirections()),
            Chart.top("Risk factors", statistics.riskFactors()),
            Chart.top("Risky objects", statistics.riskyObjects()),
            Chart.top("Selected cameras", statistics.selections().cameras())),
        statistics.origins().stream().map(Card::origin).toList(),
        writing.writers().stream().map(Card::writer).toList(),
        shown(
            Chart.counts(
                "Written items",
                writing.items().entrySet().stream()
                    .collect(toImmutableMap(it -> it.getKey().key(), Map.Entry::getValue)))),
        summary.frameTable().tooRareToTest(),
        FrameTable.FEWEST_TEST_CAMERAS);
  }

  private Map<String, Integer> frames(boolean subcategories) {
    return dataset.summary().frameTable().classes().stream()
        .filter(row -> row.subcategory() == subcategories)
        .collect(toImmutableMap(FrameTable.Row::name, FrameTable.Row::frames));
  }

  private <T> Map<String, T> byTask(Function<Length, T> figure) {
    return dataset.summary().statistics().lengths().stream()
        .collect(toImmutableMap(length -> length.task().key(), figure));
  }

  private static Map<String, Integer> selections(Statistics.Selections all) {
    return all.questions() == 0
        ? Map.of()
        : ImmutableMap.of("none", all.none(), "one", all.one(), "several", all.several());
  }

  private static List<String> side(Summary.Part part) {
    return List.of(
        part.side().key(), number(part.cameras()), number(part.frames()), number(part.questions()));
  }

  private static List<String> origin(Statistics.Share share) {
    return List.of(
        Ascii.toLowerCase(share.origin().name()),
        number(share.questions()),
        number(share.reviewed()),
        Chart.percent(share.reviewed(), share.questions()));
  }

  private static List<String> writer(WritingSummary.Acceptance it) {
    return List.of(
        it.writer(),
        number(it.written()),
        Chart.percent((double) it.passed(), (double) it.written()),
        number(it.reviewed()),
        number(it.upheld()),
        number(it.setAside()));
  }

  private static List<Chart> shown(Chart... charts) {
    return Stream.of(charts).filter(chart -> !chart.bars().isEmpty()).toList();
  }
}
