package org.roadsight.app.console.runs;

import com.google.common.primitives.Ints;
import java.util.Optional;
import java.util.stream.Stream;
import org.roadsight.app.console.kit.Area;
import org.roadsight.app.console.kit.Problem;
import org.roadsight.app.console.kit.Routes;
import org.roadsight.app.console.kit.Visit;
import org.roadsight.jobs.background.Form;
import org.roadsight.jobs.background.Job;
import org.roadsight.jobs.background.Jobs;
import org.roadsight.jobs.background.Launcher;
import org.roadsight.jobs.background.RunWatch;
import org.roadsight.jobs.background.Stage;

/** Starts, follows and stops jobs. A page that shows live work asks for itself again by htmx. */
public record RunsArea(Launcher launcher) implements Area {
  @Override
  public void register(Routes routes) {
    routes.get("/runs", visit -> visit.show("Runs", "runs/runs", RunsPage.of(visit, jobs(visit))));
    routes.get("/runs/new/{stage}", this::showForm);
    routes.postForAdministrators("/runs/new/{stage}", this::start);
    routes.get("/runs/jobs/{number}", this::showJob);
    routes.postForAdministrators("/runs/jobs/{number}/stop", this::stop);
    routes.postForAdministrators(
        "/runs/jobs/{number}/go-on",
        visit ->
            visit.redirect(JobView.address(jobs(visit).goOn(job(visit), visit.user().name()))));
    routes.get("/runs/training/{name}", this::showRun);
  }

  private void showForm(Visit visit) {
    Form form = form(visit);
    visit.page("Start " + form.stage().key(), "runs/form", FormPage.of(form, visit));
  }

  private void start(Visit visit) {
    visit.redirect(
        JobView.address(jobs(visit).start(form(visit), visit::fields, visit.user().name())));
  }

  private void stop(Visit visit) {
    jobs(visit).stop(job(visit), visit.user().name(), visit.field("now").isPresent());
    showJob(visit);
  }

  private void showJob(Visit visit) {
    Job job = job(visit);
    visit.show("Job " + job.number(), "runs/job", JobPage.of(job, jobs(visit), visit));
  }

  private void showRun(Visit visit) {
    RunWatch run =
        RunWatch.find(visit.workspace(), visit.path("name"))
            .orElseThrow(() -> Problem.notFound("There is no such run in this workspace."));
    visit.show(run.run().name(), "runs/run", new RunView(run));
  }

  private Jobs jobs(Visit visit) {
    return new Jobs(visit.workspace(), launcher);
  }

  private Job job(Visit visit) {
    return Optional.ofNullable(Ints.tryParse(visit.path("number")))
        .flatMap(jobs(visit)::find)
        .orElseThrow(() -> Problem.notFound("There is no such job in this workspace."));
  }

  private static Form form(Visit visit) {
    return Stream.of(Stage.values())
        .filter(it -> it.key().equals(visit.path("stage")))
        .findFirst()
        .map(it -> Form.of(it, visit.workspace()))
        .orElseThrow(() -> Problem.notFound("The console starts label, generate, train and eval."));
  }
}
