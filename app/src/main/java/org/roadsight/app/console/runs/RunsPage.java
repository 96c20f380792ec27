package org.roadsight.app.console.runs;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.roadsight.app.console.kit.Pager;
import org.roadsight.app.console.kit.Phrases;
import org.roadsight.app.console.kit.Visit;
import org.roadsight.jobs.background.Jobs;
import org.roadsight.jobs.background.RunWatch;
import org.roadsight.jobs.background.Stage;
import org.roadsight.jobs.report.Reports;

/**
 * All that runs.html shows.
 *
 * @param stages those that this user may start
 * @param pager of the jobs, if one page does not hold them
 */
record RunsPage(
    String here,
    List<Stage> stages,
    List<JobView> jobs,
    @Nullable Pager pager,
    List<RunView> runs,
    List<Report> reports) {
  private static final int JOBS = 8;

  /** The address is null for a report whose marks were not kept. */
  record Report(String name, @Nullable String address, String page, String written) {
    static Report of(Reports.Entry entry) {
      return new Report(
          entry.name(),
          entry.firstKind().map(_ -> ResultsArea.address(entry)).orElse(null),
          ResultsArea.pageOf(entry),
          Phrases.moment(entry.written()));
    }
  }

  static RunsPage of(Visit visit, Jobs jobs) {
    int total = jobs.count();
    return new RunsPage(
        visit.address(),
        visit.user().administrator() ? List.of(Stage.values()) : List.of(),
        jobs.page(Pager.offset(visit, JOBS), JOBS).stream().map(JobView::new).toList(),
        total > JOBS ? Pager.of(visit, JOBS, total) : null,
        RunWatch.all(visit.workspace()).stream().map(RunView::new).toList(),
        new Reports(visit.workspace().reports()).all().stream().map(Report::of).toList());
  }

  boolean live() {
    return jobs.stream().anyMatch(it -> it.job().alive()) || runs.stream().anyMatch(RunView::live);
  }
}
