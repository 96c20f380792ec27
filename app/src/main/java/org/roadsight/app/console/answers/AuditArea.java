package org.roadsight.app.console.answers;

import static org.roadsight.app.console.runs.ResultsArea.report;

import com.google.common.base.Splitter;
import com.google.common.primitives.Ints;
import io.javalin.http.HttpStatus;
import java.util.List;
import java.util.Optional;
import org.roadsight.app.console.kit.Area;
import org.roadsight.app.console.kit.Problem;
import org.roadsight.app.console.kit.Routes;
import org.roadsight.app.console.kit.Visit;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.judging.Audit;
import org.roadsight.jobs.judging.AuditJob;
import org.roadsight.jobs.judging.Auditor;
import org.roadsight.jobs.report.Reports;

/** Audits of a judge's verdicts, in the folders that {@code roadsight audit} uses. */
public final class AuditArea implements Area {
  static final String ROOT = "/answers/audits";

  record Listing(List<AuditSummary> audits) {}

  @Override
  public void register(Routes routes) {
    routes.get(ROOT, this::list);
    routes.get(
        ROOT + "/{report}",
        visit ->
            visit.page("Audit", "answers/audit", AuditSummary.of(report(visit), visit.user())));
    routes.postForAdministrators(ROOT + "/{report}", this::draw);
    routes.get(
        ROOT + "/{report}/next",
        visit -> showNext(visit, auditor(visit), visit.number("after").orElse(0L)));
    routes.get(ROOT + "/{report}/{verdict}", visit -> show(visit, auditor(visit), verdict(visit)));
    routes.post(ROOT + "/{report}/{verdict}", this::give);
    routes.post(ROOT + "/{report}/{verdict}/undo", this::undo);
  }

  static String address(Reports.Entry report) {
    return ROOT + "/" + Visit.encoded(report.name());
  }

  static Optional<Audit> auditOf(Reports.Entry report) {
    return Audit.in(new AuditJob(report.file(), Progress.SILENT).folder());
  }

  private void list(Visit visit) {
    List<AuditSummary> audits =
        new Reports(visit.workspace().reports())
            .all().stream()
                .filter(Reports.Entry::isJudged)
                .map(it -> AuditSummary.of(it, visit.user()))
                .toList();
    visit.page("Judge audits", "answers/audits", new Listing(audits));
  }

  private synchronized void draw(Visit visit) {
    List<String> names =
        Splitter.on(',').trimResults().omitEmptyStrings().splitToList(visit.required("auditors"));
    long size = visit.number("sample").orElse((long) AuditJob.DEFAULT_SAMPLE);
    if (names.isEmpty() || size < 1) {
      throw Problem.invalid("An audit needs at least one auditor and one verdict.");
    }
    Reports.Entry report = report(visit);
    new AuditJob(report.file(), Progress.SILENT)
        .draw(names, Math.clamp(size, 1, Integer.MAX_VALUE), 0);
    visit.redirect(address(report));
  }

  private void give(Visit visit) {
    Auditor auditor = auditor(visit);
    int verdict = verdict(visit);
    boolean reasonable =
        switch (visit.required("reasonable")) {
          case "yes" -> true;
          case "no" -> false;
          default -> throw Problem.invalid("\"reasonable\" must be yes or no.");
        };
    stored(
        auditor.give(
            verdict,
            visit.number("version").orElse(0L),
            reasonable,
            visit.field("comment").orElse("")));
    showNext(visit, auditor, verdict);
  }

  private void undo(Visit visit) {
    Auditor auditor = auditor(visit);
    int verdict = verdict(visit);
    stored(auditor.takeBack(verdict, visit.number("version").orElse(0L)));
    visit.toast("Taken back.");
    show(visit, auditor, verdict);
  }

  private static void stored(boolean current) {
    if (!current) {
      throw Problem.conflict(
          "Your opinion has changed in another window or a sheet, and that stands. Reload to see it.");
    }
  }

  private static void showNext(Visit visit, Auditor auditor, long after) {
    auditor
        .next(Math.clamp(after, 0, auditor.audit().sample().size()))
        .ifPresentOrElse(
            it -> show(visit, auditor, it), () -> visit.redirect(address(report(visit))));
  }

  private static void show(Visit visit, Auditor auditor, int verdict) {
    VerdictPage page = VerdictPage.of(address(report(visit)), auditor, verdict);
    visit.showAt(page.audit() + "/" + verdict, "Audit", "answers/verdict", page);
  }

  private static Audit audit(Visit visit) {
    return auditOf(report(visit))
        .orElseThrow(() -> Problem.notFound("No sample of this report has been drawn."));
  }

  private static Auditor auditor(Visit visit) {
    Audit audit = audit(visit);
    return Auditor.of(audit, visit.user().name())
        .orElseThrow(
            () ->
                new Problem(
                    HttpStatus.FORBIDDEN,
                    "This audit is by %s, and you are %s."
                        .formatted(String.join(", ", audit.auditors()), visit.user().name())));
  }

  private static int verdict(Visit visit) {
    int size = audit(visit).sample().size();
    return Optional.ofNullable(Ints.tryParse(visit.path("verdict")))
        .filter(it -> it >= 1 && it <= size)
        .orElseThrow(() -> Problem.notFound("The sample has no such verdict."));
  }
}
