package org.roadsight.app.console.wall;

import static java.util.Comparator.comparing;
import static java.util.Comparator.reverseOrder;

import java.time.InstantSource;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.roadsight.app.console.kit.Visit;
import org.roadsight.app.console.pictures.PicturesArea;
import org.roadsight.data.incidents.Dossier;
import org.roadsight.data.incidents.Kinship;
import org.roadsight.data.incidents.Snapshot;
import org.roadsight.jobs.feeds.LiveFrame;
import org.roadsight.jobs.incidents.Incidents;
import org.roadsight.jobs.monitor.CameraStatus;
import org.roadsight.jobs.monitor.Monitor;

/** Makes the tiles and cards that all of the wall's pages are built from. */
record Views(Monitor monitor, Incidents incidents, InstantSource clock) {
  /** The script of a live page asks again with this header, and gets only the part that changes. */
  static void show(Visit visit, String title, String template, Object model) {
    if (visit.context().header("X-Live") == null) {
      visit.page(title, template, model);
    } else {
      visit.fragment(template + "-live", model);
    }
  }

  When when() {
    return new When(clock.instant());
  }

  Tile tile(CameraStatus status, When when) {
    return new Tile(
        status, monitor.feeds().newest(status.id()).map(LiveFrame::sequence).orElse(null), when);
  }

  /** Each shows the chosen snapshot, or else the newest picture of its gravest hazard. */
  List<Card> cards(List<Dossier> dossiers, @Nullable String chosen) {
    Map<String, String> pictures = new HashMap<>();
    List<String> ids =
        dossiers.stream().flatMap(it -> it.snapshots().stream()).map(Snapshot::id).toList();
    ids.stream()
        .filter(id -> incidents.unsavedPicture(id).isPresent())
        .forEach(id -> pictures.put(id, "/wall/snapshots/" + id));
    incidents.pixelHashes(ids).forEach((id, hash) -> pictures.put(id, PicturesArea.picture(hash)));
    return dossiers.stream().map(it -> card(it, chosen, pictures)).toList();
  }

  private Card card(Dossier dossier, @Nullable String chosen, Map<String, String> pictures) {
    Comparator<Snapshot> bestFirst =
        comparing((Snapshot it) -> !pictures.containsKey(it.id()))
            .thenComparing(it -> !dossier.incident().showing().contains(it.hazard()))
            .thenComparing(Snapshot::hazard, Kinship.GRAVEST_FIRST)
            .thenComparing(Snapshot::time, reverseOrder());
    Snapshot snapshot =
        Optional.ofNullable(chosen)
            .flatMap(dossier::snapshot)
            .orElse(Collections.min(dossier.snapshots(), bestFirst));
    Optional<CameraStatus> camera = monitor.camera(dossier.incident().camera());
    String lapse =
        camera.isEmpty() ? "the camera is no longer watched" : camera.get().lapse().orElse(null);
    return new Card(
        dossier,
        snapshot,
        pictures,
        camera.map(it -> it.camera().name()).orElse(null),
        dossier.incident().open() ? lapse : null,
        when());
  }
}
