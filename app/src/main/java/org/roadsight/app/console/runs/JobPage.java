package org.roadsight.app.console.runs;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.roadsight.app.console.kit.Visit;
import org.roadsight.jobs.background.Job;
import org.roadsight.jobs.background.Jobs;
import org.roadsight.jobs.background.Logbook;
import org.roadsight.jobs.background.RunWatch;
import org.roadsight.jobs.background.Stage;
import org.roadsight.jobs.report.Reports;

/**
 * All that job.html shows.
 *
 * @param failure the command's own words, if it failed
 * @param output what its JVM printed last, if it died
 * @param runs those that it trains
 * @param reports those that it has written
 */
record JobPage(
    JobView view,
    boolean administrator,
    boolean stopping,
    boolean died,
    String result,
    String failure,
    String output,
    List<RunView> runs,
    List<RunsPage.Report> reports,
    @Nullable Stage next) {
  static JobPage of(Job job, Jobs jobs, Visit visit) {
    Job.State state = job.state();
    Logbook.Ending ending = job.progress().ending();
    String result = ending == null ? "" : ending.result();
    Stage stage = job.order().stage();
    return new JobPage(
        new JobView(job),
        visit.user().administrator(),
        state == Job.State.STOPPING,
        state == Job.State.DIED,
        result,
        ending != null && state == Job.State.FAILED ? ending.failure() : "",
        state == Job.State.DIED ? jobs.output(job) : "",
        stage == Stage.TRAIN
            ? RunWatch.all(visit.workspace()).stream()
                .filter(it -> it.belongsTo(job))
                .map(RunView::new)
                .toList()
            : List.of(),
        new Reports(visit.workspace().reports())
            .all().stream()
                .filter(
                    it ->
                        result.contains(
                            it.file().getFileSystem().getSeparator() + it.file().getFileName()))
                .map(RunsPage.Report::of)
                .toList(),
        state == Job.State.DONE ? stage.next().orElse(null) : null);
  }

  Job job() {
    return view.job();
  }
}
