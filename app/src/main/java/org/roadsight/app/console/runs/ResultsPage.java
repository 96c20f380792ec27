package org.roadsight.app.console.runs;

import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.roadsight.app.console.kit.Pager;
import org.roadsight.app.console.kit.Problem;
import org.roadsight.app.console.kit.Visit;
import org.roadsight.jobs.report.Cell;
import org.roadsight.jobs.report.Column;
import org.roadsight.jobs.report.Reports;
import org.roadsight.jobs.report.Results;
import org.roadsight.jobs.report.ScoreTable;

/**
 * All that results.html shows: the scores by task, or those of each category, camera or source.
 *
 * @param group what the scores are broken down by, or null
 */
record ResultsPage(
    Opened opened,
    List<Link> tabs,
    List<Link> files,
    @Nullable String group,
    List<Link> slices,
    List<Table> tables,
    @Nullable Pager pager) {
  private static final int ROWS = 50;

  record Link(String title, String address, boolean current) {}

  record Table(
      String caption, String rules, boolean signed, List<Column> columns, List<Row> rows) {}

  record Row(String label, String style, String questions, List<Linked> cells) {}

  record Linked(Cell cell, String address) {}

  static ResultsPage of(Opened opened, Visit visit) {
    String group = visit.field("by").orElse(null);
    List<Link> tabs = tabs(opened, group);
    if (group == null) {
      return new ResultsPage(
          opened,
          tabs,
          files(opened.report()),
          null,
          List.of(),
          opened.summary().tables().stream().map(it -> linked(opened, it, it.rows())).toList(),
          null);
    }
    List<String> slices = opened.summary().slices();
    String slice = visit.field("of").or(() -> slices.stream().findFirst()).orElse("");
    ScoreTable table =
        opened
            .results()
            .breakdown(group, slice)
            .orElseThrow(() -> Problem.notFound("These results have no such table."));
    return new ResultsPage(
        opened,
        tabs,
        files(opened.report()),
        group,
        slices.stream().map(it -> new Link(it, "", it.equals(slice))).toList(),
        List.of(
            linked(
                opened,
                table,
                table.rows().stream().skip(Pager.offset(visit, ROWS)).limit(ROWS).toList())),
        table.rows().size() > ROWS ? Pager.of(visit, ROWS, table.rows().size()) : null);
  }

  Results.Summary summary() {
    return opened.summary();
  }

  boolean agreement() {
    return opened.kind() == Results.Kind.AGREEMENT;
  }

  private static List<Link> tabs(Opened opened, @Nullable String group) {
    List<Link> tabs = new ArrayList<>();
    opened
        .report()
        .results(Results.Kind.SCORES)
        .ifPresent(
            scores -> {
              tabs.add(
                  new Link(
                      "By task",
                      opened.address(),
                      opened.kind() == Results.Kind.SCORES && group == null));
              scores
                  .summary()
                  .groups()
                  .forEach(
                      it ->
                          tabs.add(
                              new Link(
                                  "By " + it, opened.address() + "?by=" + it, it.equals(group))));
            });
    opened
        .report()
        .results(Results.Kind.AGREEMENT)
        .ifPresent(
            _ ->
                tabs.add(
                    new Link(
                        "Agreement with unreviewed labels",
                        opened.address() + "?kind=agreement",
                        opened.kind() == Results.Kind.AGREEMENT)));
    return tabs;
  }

  private static List<Link> files(Reports.Entry report) {
    String page = ResultsArea.pageOf(report);
    List<Link> files = new ArrayList<>(List.of(new Link("The report", page, false)));
    report.attachments().stream()
        .map(it -> String.valueOf(it.getFileName()))
        .forEach(it -> files.add(new Link(it, page + "/" + it, false)));
    if (report.isJudged()) {
      files.add(
          new Link("Audit the judge", "/answers/audits/" + Visit.encoded(report.name()), false));
    }
    return files;
  }

  private static Table linked(Opened opened, ScoreTable table, List<ScoreTable.Row> rows) {
    return new Table(
        table.caption(),
        table.rules(),
        table.signed(),
        table.columns(),
        Lists.transform(
            rows,
            row ->
                new Row(
                    row.label(),
                    row.style(),
                    row.questions(),
                    Streams.zip(
                            row.cells().stream(),
                            table.columns().stream(),
                            (cell, column) ->
                                new Linked(cell, opened.answersBehind(row.selection(), column)))
                        .toList())));
  }
}
