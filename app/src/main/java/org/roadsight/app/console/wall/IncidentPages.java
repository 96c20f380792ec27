package org.roadsight.app.console.wall;

import io.javalin.http.HttpStatus;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.roadsight.app.console.kit.Pager;
import org.roadsight.app.console.kit.Problem;
import org.roadsight.app.console.kit.Visit;
import org.roadsight.data.incidents.Dossier;
import org.roadsight.jobs.incidents.Order;
import org.roadsight.jobs.incidents.Overtaken;

/** Past incidents, one incident, and what operators decide about it. */
record IncidentPages(Views views) {
  private static final int PAGE = 50;

  record Past(List<Card> cards, String camera, @Nullable Pager pager) {}

  void past(Visit visit) {
    String camera = visit.field("camera").orElse(null);
    String after = visit.field("after").orElse(null);
    List<Dossier> found = visit.workspace().incidents().past(camera, after, PAGE + 1);
    List<Dossier> shown = found.stream().limit(PAGE).toList();
    String next = found.size() > PAGE ? visit.addressWith("after", shown.getLast().id()) : null;
    Pager pager =
        after == null && next == null
            ? null
            : new Pager("", after == null ? null : visit.addressWith("after", null), next);
    visit.page(
        "Past incidents",
        "wall/past",
        new Past(views.cards(shown, null), camera == null ? "" : camera, pager));
  }

  void one(Visit visit) {
    Card card =
        views.cards(List.of(dossier(visit)), visit.field("snapshot").orElse(null)).getFirst();
    Views.show(visit, card.title(), "wall/incident", card);
  }

  void unsavedPicture(Visit visit) {
    String id = visit.path("id");
    views
        .incidents()
        .unsavedPicture(id)
        .ifPresentOrElse(
            jpeg -> visit.context().contentType("image/jpeg").result(jpeg),
            () ->
                visit.redirect(
                    "/pictures/"
                        + views.incidents().pixelHashes(List.of(id)).getOrDefault(id, "gone")));
  }

  void decide(Visit visit) {
    int version = Math.clamp(visit.number("version").orElse(-1L), -1, Integer.MAX_VALUE);
    try {
      if (!views
          .incidents()
          .decide(dossier(visit).id(), version, order(visit), visit.user().name())) {
        throw new Problem(
            HttpStatus.SERVICE_UNAVAILABLE,
            "It holds for now, but is not stored yet: the workspace cannot be written to.");
      }
    } catch (Overtaken e) {
      throw Problem.conflict(String.valueOf(e.getMessage()));
    }
    Dossier.Entry done =
        dossier(visit).history().reversed().stream()
            .filter(it -> it.by() != null)
            .findFirst()
            .orElseThrow();
    visit.toast("Camera %s. %s.".formatted(dossier(visit).incident().camera(), done.text()));
  }

  private static Order order(Visit visit) {
    String order = visit.required("order");
    return switch (order) {
      case "acknowledge" -> new Order.Acknowledge();
      case "snooze" ->
          new Order.Snooze(
              Duration.ofMinutes(
                  Math.clamp(visit.number("minutes").orElse(15L), 0, Integer.MAX_VALUE)));
      case "true", "false" ->
          new Order.Judge(
              visit.required("snapshot"), order.equals("true"), visit.field("cause").orElse(null));
      case "close" -> new Order.Close();
      case "discard" -> new Order.Discard(visit.required("snapshot"));
      case "undo" -> new Order.Undo();
      default -> throw Problem.invalid("There is no such order.");
    };
  }

  private Dossier dossier(Visit visit) {
    return views
        .incidents()
        .find(visit.path("id"))
        .orElseThrow(() -> Problem.notFound("There is no such incident."));
  }
}
