package org.roadsight.app.console.runs;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.roadsight.app.console.kit.Area;
import org.roadsight.app.console.kit.Problem;
import org.roadsight.app.console.kit.Routes;
import org.roadsight.app.console.kit.Visit;
import org.roadsight.jobs.report.Reports;
import org.roadsight.jobs.report.Results;

/** The scores of each evaluation, the answers behind them, and its report. */
public final class ResultsArea implements Area {
  /** A report has its own styles and pictures in it, and gets no script and no cookies. */
  private static final String REPORT_POLICY =
      "default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'; sandbox";

  @Override
  public void register(Routes routes) {
    routes.get(
        "/runs/results/{report}",
        visit -> visit.page("Results", "runs/results", ResultsPage.of(opened(visit), visit)));
    routes.get(
        "/runs/results/{report}/answers",
        visit -> visit.page("Answers", "runs/answers", AnswersPage.of(opened(visit), visit)));
    routes.get("/runs/reports/{report}", this::sendReport);
    routes.get("/runs/reports/{report}/{file}", this::sendAttachment);
  }

  static String address(Reports.Entry report) {
    return "/runs/results/" + Visit.encoded(report.name());
  }

  static String pageOf(Reports.Entry report) {
    return "/runs/reports/" + Visit.encoded(report.name());
  }

  private void sendReport(Visit visit) throws IOException {
    Path file = report(visit).file();
    visit
        .context()
        .header("Content-Security-Policy", REPORT_POLICY)
        .contentType("text/html; charset=utf-8")
        .result(Files.newInputStream(file));
  }

  private void sendAttachment(Visit visit) throws IOException {
    Path file =
        report(visit).attachments().stream()
            .filter(it -> String.valueOf(it.getFileName()).equals(visit.path("file")))
            .findFirst()
            .orElseThrow(() -> Problem.notFound("This report has no such file."));
    visit
        .context()
        .header("Content-Disposition", "attachment")
        .contentType("application/octet-stream")
        .result(Files.newInputStream(file));
  }

  private static Opened opened(Visit visit) {
    Reports.Entry report = report(visit);
    return visit
        .choice("kind", Results.Kind.class)
        .or(report::firstKind)
        .flatMap(kind -> report.results(kind).map(it -> new Opened(report, kind, it, it.summary())))
        .orElseThrow(
            () ->
                Problem.notFound(
                    "No such marks are kept with this report. \"roadsight eval\" keeps them, and asks no model twice."));
  }

  /** The one that the path names. */
  public static Reports.Entry report(Visit visit) {
    return new Reports(visit.workspace().reports())
        .find(visit.path("report"))
        .orElseThrow(() -> Problem.notFound("There is no such report in this workspace."));
  }
}
