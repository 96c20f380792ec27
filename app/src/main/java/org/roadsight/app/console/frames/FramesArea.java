package org.roadsight.app.console.frames;

import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import org.roadsight.app.console.kit.Area;
import org.roadsight.app.console.kit.Problem;
import org.roadsight.app.console.kit.Routes;
import org.roadsight.app.console.kit.Site;
import org.roadsight.app.console.kit.Visit;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.picture.Box;
import org.roadsight.data.review.Dossier;
import org.roadsight.data.workspace.Edit;
import org.roadsight.data.workspace.EditStore;
import org.roadsight.jobs.frames.Indexing;
import org.roadsight.jobs.frames.Retouching;

/** The routes under /frames. */
public final class FramesArea implements Area {
  /** A change that takes longer to reach the frames goes on while its page says so. */
  private static final Duration PATIENCE = Duration.ofSeconds(3);

  private final PerWorkspace<Indexing> indexing = new PerWorkspace<>(Indexing::new);
  private final PerWorkspace<Retouching> retouching;

  /** Catches up with what has changed meanwhile, and finishes any masking that was cut short. */
  public FramesArea(Site site) {
    retouching = new PerWorkspace<>(workspace -> new Retouching(workspace, site.progress()));
    try {
      site.workspace().map(indexing::of).ifPresent(Indexing::begin);
      site.workspace().map(retouching::of).ifPresent(Retouching::resume);
    } catch (RoadsightException e) {
      site.progress().note(String.valueOf(e.getMessage()));
    }
  }

  public static Dossier dossier(Visit visit, String frameId) {
    return visit
        .workspace()
        .catalogue()
        .dossier(frameId)
        .orElseThrow(() -> Problem.notFound("There is no such frame. It may have been removed."));
  }

  @Override
  public void register(Routes routes) {
    routes.get(
        "/frames",
        it -> it.page("Frames", "frames/grid", GridPage.of(it, indexing.of(it.workspace()))));
    routes.get(
        "/frames/set-aside", it -> it.page("Set aside", "frames/set-aside", SetAsidePage.of(it)));
    routes.get("/frames/redaction", this::redaction);
    routes.get("/frames/cameras", it -> it.page("Cameras", "frames/cameras", CamerasPage.of(it)));
    routes.get(
        "/frames/camera",
        it ->
            it.page(
                "Camera " + it.required("id"), "editor/camera", CameraPage.of(it, backlog(it))));
    routes.get("/frames/backlog", it -> it.fragment("frames/backlog", backlog(it)));
    routes.get("/frames/{id}", it -> it.page("Frame", "frames/frame", FramePage.of(it)));
    routes.post("/frames/camera", this::describe);
    routes.post("/frames/backlog", this::resume);
    routes.post("/frames/undo", this::undo);
    routes.post("/frames/{id}/masks", this::mask);
  }

  @Override
  public void close() {
    indexing.ifOpened().ifPresent(Indexing::close);
    retouching.ifOpened().ifPresent(Retouching::close);
  }

  private void redaction(Visit visit) {
    RedactionPage.of(visit, backlog(visit))
        .ifPresentOrElse(
            page -> visit.page("Redaction check", "editor/redaction", page),
            () -> visit.redirect(new Filters(visit).on("/frames")));
  }

  private void mask(Visit visit) throws InterruptedException {
    String id = dossier(visit, visit.path("id")).frame().id();
    List<Box> parts = visit.body(RedactionPage.Masks.class).parts();
    retouch(visit, it -> it.mask(id, parts, visit.user().name()));
  }

  private void describe(Visit visit) throws InterruptedException {
    var form = visit.body(CameraPage.Form.class);
    var _ = CameraPage.camera(visit.workspace(), form.camera().id());
    retouch(visit, it -> it.describe(form.camera(), form.revision(), visit.user().name()));
  }

  private void resume(Visit visit) throws InterruptedException {
    retouch(visit, Retouching::resume);
  }

  private void undo(Visit visit) throws InterruptedException {
    EditStore edits = visit.workspace().edits();
    Edit edit = edits.get(visit.number("edit").orElse(0L));
    if (edit.kind() == Edit.Kind.CAMERA) {
      retouch(visit, it -> it.undo(edit, visit.user().name()));
    } else {
      edits.undo(edit, visit.user().name());
      visit.context().header("HX-Refresh", "true");
    }
  }

  private void retouch(Visit visit, Consumer<Retouching> change) throws InterruptedException {
    Retouching job = retouching.of(visit.workspace());
    change.accept(job);
    var _ = job.finishes(PATIENCE);
    visit.context().header("HX-Refresh", "true");
  }

  private Backlog backlog(Visit visit) {
    return Backlog.of(visit, retouching.of(visit.workspace()));
  }
}
