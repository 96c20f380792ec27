package org.roadsight.app.console.wall;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.roadsight.app.console.kit.Problem;
import org.roadsight.app.console.kit.Visit;
import org.roadsight.data.checks.Check;
import org.roadsight.data.checks.Reading;
import org.roadsight.data.checks.Watch;
import org.roadsight.jobs.monitor.CameraStatus;
import org.roadsight.jobs.wall.Stills;

/**
 * One camera: its picture, its last check and its question. IDs go in the query, being any text.
 */
record CameraPages(Views views, Stills stills) {
  record Row(String hazard, String colour, String finding, String detail) {}

  record Page(Tile tile, List<Row> rows, String asked, List<Card> cards, String past) {}

  void one(Visit visit) {
    CameraStatus status = status(visit);
    When when = views.when();
    var open =
        views.incidents().current().stream()
            .filter(it -> it.incident().camera().equals(status.id()))
            .toList();
    Views.show(
        visit,
        "Camera " + status.id(),
        "wall/camera",
        new Page(
            views.tile(status, when),
            rows(status),
            when.ago(status.attention().lastAsked()),
            views.cards(open, null),
            "/wall/incidents?camera=" + Visit.encoded(status.id())));
  }

  void picture(Visit visit) {
    String id = visit.required("id");
    Optional<byte[]> jpeg = visit.field("small").isPresent() ? stills.small(id) : stills.whole(id);
    visit
        .context()
        .contentType("image/jpeg")
        .result(jpeg.orElseThrow(() -> Problem.notFound("That camera has no picture.")));
  }

  void ask(Visit visit) {
    String id = status(visit).id();
    var _ = visit.user();
    synchronized (stills) {
      String now = Optional.ofNullable(status(visit).attention().question()).orElse("");
      if (!now.equals(visit.field("was").orElse(""))) {
        throw Problem.conflict("Someone has changed this camera's question meanwhile.");
      }
      views.monitor().ask(id, visit.field("question").orElse(""));
    }
    visit.redirect(Tile.address(id));
  }

  private List<Row> rows(CameraStatus status) {
    List<Row> rows = new ArrayList<>();
    for (Watch watch : views.monitor().hazards()) {
      rows.add(
          watch.watched()
              ? row(watch.hazard(), status)
              : new Row(watch.hazard(), "blind", "not watched", watch.reason()));
    }
    Optional.ofNullable(status.attention().question()).ifPresent(it -> rows.add(row(it, status)));
    return rows;
  }

  /** An old check says nothing of the road as it is now. */
  private static Row row(String hazard, CameraStatus status) {
    Check last = status.attention().lastCheck();
    boolean old = status.state().health().isBlind() || status.attention().overdue();
    Reading reading = last == null || old ? null : last.reading(hazard).orElse(null);
    if (reading == null) {
      return new Row(hazard, "unsure", "not checked", "");
    }
    String odds =
        String.format(
            Locale.ROOT,
            "Probability %.2f, threshold %.2f%s.",
            reading.probability(),
            reading.threshold(),
            reading.validated() ? "" : ", which rests on no data");
    return switch (reading.verdict()) {
      case PRESENT -> new Row(hazard, "bad", "seen", odds);
      case ABSENT -> new Row(hazard, "good", "not seen", odds);
      case UNKNOWN -> new Row(hazard, "unsure", "no answer", "");
    };
  }

  private CameraStatus status(Visit visit) {
    return views
        .monitor()
        .camera(visit.required("id"))
        .orElseThrow(() -> Problem.notFound("That camera is not being watched."));
  }
}
