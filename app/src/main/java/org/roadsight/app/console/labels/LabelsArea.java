package org.roadsight.app.console.labels;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.time.InstantSource;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.roadsight.app.console.frames.Filters;
import org.roadsight.app.console.frames.FramesArea;
import org.roadsight.app.console.frames.PerWorkspace;
import org.roadsight.app.console.kit.Area;
import org.roadsight.app.console.kit.Routes;
import org.roadsight.app.console.kit.Visit;
import org.roadsight.data.review.Dossier;
import org.roadsight.data.review.Review;
import org.roadsight.data.scene.Correction;
import org.roadsight.data.scene.Frame;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.jobs.frames.LabelQueue;

/**
 * The routes under /labels. Frames come from the queue, or with {@code from=grid} from a filter.
 */
public final class LabelsArea implements Area {
  private final PerWorkspace<LabelQueue> queue =
      new PerWorkspace<>(workspace -> new LabelQueue(workspace, InstantSource.system()));

  /** {@code but} are the frames that the editor has or has skipped, and {@code after} its last. */
  record Wish(Set<String> but, @Nullable String after) {
    Wish {
      but = Set.copyOf(but);
    }
  }

  /** Without a sheet, the note says why, and {@code soon} whether to ask again. */
  record Offer(@Nullable Sheet sheet, String note, boolean soon) {}

  record Acceptance(String revision, Review review) {
    Acceptance {
      requireNonNull(revision, "revision");
      requireNonNull(review, "review");
    }
  }

  @Override
  public void register(Routes routes) {
    routes.get("/labels", this::page);
    routes.get("/labels/{id}", it -> it.json(sheet(it, FramesArea.dossier(it, it.path("id")))));
    routes.post("/labels/next", it -> it.json(walksGrid(it) ? nextInGrid(it) : nextInQueue(it)));
    routes.post("/labels/{id}", this::accept);
  }

  @Override
  public void close() {
    queue.ifOpened().ifPresent(LabelQueue::close);
  }

  private void page(Visit visit) {
    visit.field("frame").ifPresent(id -> FramesArea.dossier(visit, id));
    String grid = walksGrid(visit) ? new Filters(visit).on("/frames") : null;
    visit.page("Label review", "editor/labels", Palette.of(visit.workspace().taxonomy(), grid));
  }

  private void accept(Visit visit) {
    Workspace workspace = visit.workspace();
    Dossier dossier = FramesArea.dossier(visit, visit.path("id"));
    Acceptance accepted = visit.body(Acceptance.class);
    Correction correction = accepted.review().of(dossier, workspace.taxonomy());
    visit.json(
        workspace
            .edits()
            .correct(dossier.frame().id(), accepted.revision(), correction, visit.user().name())
            .id());
  }

  private Offer nextInQueue(Visit visit) throws InterruptedException {
    return switch (queue
        .of(visit.workspace())
        .next(visit.user().name(), visit.body(Wish.class).but())) {
      case LabelQueue.Dealt(var dossier, var reason, int left, boolean more) ->
          new Offer(
              sheet(visit, dossier),
              String.format(
                  Locale.ROOT, "%s%,d in the queue · %s", more ? "over " : "", left, reason),
              false);
      case LabelQueue.Ordering() ->
          new Offer(null, "The frames are being put in order, the most useful first.", true);
      case LabelQueue.Exhausted(int left) ->
          new Offer(
              null,
              left == 0
                  ? "Every frame has labels, and the detector disputes none."
                  : String.format(
                      Locale.ROOT,
                      "Frames that you skipped or that are with other reviewers: %,d. Load the page again to see yours.",
                      left),
              false);
    };
  }

  private static Offer nextInGrid(Visit visit) {
    Frame last =
        FramesArea.dossier(visit, requireNonNullElse(visit.body(Wish.class).after(), "")).frame();
    return visit
        .workspace()
        .catalogue()
        .beside(last, new Filters(visit).parsed(), true)
        .map(id -> new Offer(sheet(visit, FramesArea.dossier(visit, id)), "", false))
        .orElse(new Offer(null, "That was the last of these frames.", false));
  }

  private static boolean walksGrid(Visit visit) {
    return visit.field("from").equals(Optional.of("grid"));
  }

  private static Sheet sheet(Visit visit, Dossier dossier) {
    return Sheet.of(dossier, visit.workspace().taxonomy());
  }
}
