package org.roadsight.app.console.wall;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.roadsight.app.console.pictures.Overlay;
import org.roadsight.data.incidents.Decision;
import org.roadsight.data.incidents.Dossier;
import org.roadsight.data.incidents.Incident;
import org.roadsight.data.incidents.Snapshot;

/**
 * An incident as the wall shows it.
 *
 * @param snapshot the one on show, which is what a verdict is about
 * @param pictures the addresses of those that are still kept, by snapshot
 * @param lapse why its camera is not being watched, if it is open and that is so
 */
record Card(
    Dossier dossier,
    Snapshot snapshot,
    Map<String, String> pictures,
    @Nullable String cameraName,
    @Nullable String lapse,
    When when) {
  record Line(String time, String text, @Nullable String by) {}

  record Cause(String name, String key) {}

  record Other(String url, String address, String time, boolean current) {}

  static String address(String id) {
    return "/wall/incidents/" + id;
  }

  public Incident incident() {
    return dossier.incident();
  }

  public String page() {
    return address(dossier.id());
  }

  public String cameraPage() {
    return Tile.address(incident().camera());
  }

  public String title() {
    return String.join(", ", incident().hazards());
  }

  public boolean ringing() {
    return incident().ringing(when.now());
  }

  public boolean acknowledgeable() {
    return incident().open() && incident().acknowledgement().isEmpty();
  }

  public String colour() {
    return ringing() ? "bad" : incident().open() ? "unsure" : "blind";
  }

  public String state() {
    if (!incident().open()) {
      return "closed";
    }
    Optional<Instant> snoozed = incident().snoozedUntil().filter(when.now()::isBefore);
    return incident()
        .acknowledgement()
        .map(it -> "acknowledged by " + it.by())
        .or(() -> snoozed.map(it -> "snoozed until " + when.clock(it)))
        .orElse("needs attention");
  }

  public @Nullable String verdict() {
    return incident()
        .verdict()
        .map(it -> (it.kind() == Decision.Kind.TRUE ? "true" : "false") + ", says " + it.by())
        .orElse(null);
  }

  public String opened() {
    return when.clock(incident().opened());
  }

  public String lasted() {
    Instant end = incident().closed() == null ? when.now() : incident().closed();
    return When.length(Duration.between(incident().opened(), end));
  }

  public String taken() {
    return when.clock(snapshot.time());
  }

  public String odds() {
    return String.format(
        Locale.ROOT,
        "probability %.2f, threshold %.2f",
        snapshot.probability(),
        snapshot.threshold());
  }

  public @Nullable Overlay overlay() {
    String url = pictures.get(snapshot.id());
    List<Overlay.Mark> marks =
        snapshot.boxes().stream()
            .map(it -> new Overlay.Mark(it.className(), it.box(), "unsure dashed"))
            .toList();
    return url == null ? null : new Overlay(url, "%s at %s".formatted(title(), taken()), marks);
  }

  public List<Cause> causes() {
    return snapshot.causes().size() < 2
        ? List.of(new Cause(snapshot.causes().stream().findFirst().orElse(""), "t"))
        : snapshot.causes().stream()
            .map(it -> new Cause(it, Integer.toString(snapshot.causes().indexOf(it) + 1)))
            .toList();
  }

  public boolean several() {
    return snapshot.causes().size() > 1;
  }

  /** What a verdict is about. Null for an operator's question. */
  public @Nullable String judged() {
    return snapshot.causes().isEmpty() ? null : snapshot.hazard();
  }

  public boolean labelled() {
    return pictures.containsKey(snapshot.id()) && !dossier.labels(snapshot).isEmpty();
  }

  public @Nullable String undoes() {
    List<Decision> decisions = incident().decisions();
    return decisions.isEmpty() ? null : decisions.getLast().by();
  }

  /** The newest first. */
  public List<Line> history() {
    return dossier.history().reversed().stream()
        .map(it -> new Line(when.clock(it.time()), it.text(), it.by()))
        .toList();
  }

  public List<Line> latest() {
    return history().stream().limit(3).toList();
  }

  public List<Other> others() {
    return dossier.snapshots().stream()
        .filter(it -> pictures.containsKey(it.id()))
        .map(
            it ->
                new Other(
                    pictures.getOrDefault(it.id(), ""),
                    page() + "?snapshot=" + it.id(),
                    when.clock(it.time()),
                    it.equals(snapshot)))
        .toList();
  }
}
