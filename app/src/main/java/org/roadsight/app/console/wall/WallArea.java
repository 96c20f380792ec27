package org.roadsight.app.console.wall;

import static java.util.Comparator.comparing;

import com.google.common.collect.ImmutableListMultimap;
import io.javalin.http.HandlerType;
import io.javalin.http.HttpStatus;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.InstantSource;
import java.util.List;
import org.roadsight.app.console.kit.Area;
import org.roadsight.app.console.kit.Problem;
import org.roadsight.app.console.kit.Routes;
import org.roadsight.app.console.kit.Visit;
import org.roadsight.data.incidents.Dossier;
import org.roadsight.jobs.incidents.Incidents;
import org.roadsight.jobs.incidents.Summary;
import org.roadsight.jobs.monitor.LiveMonitor;
import org.roadsight.jobs.monitor.Monitor;
import org.roadsight.jobs.wall.CameraSummary;
import org.roadsight.jobs.wall.Metrics;
import org.roadsight.jobs.wall.Stills;
import org.roadsight.jobs.wall.Vitals;

/** A running monitor, for operators and for other programs. */
public record WallArea(Monitor monitor, Incidents incidents, InstantSource clock) implements Area {
  private static final int INCIDENTS_PER_CALL = 200;

  public static WallArea of(LiveMonitor live) {
    return new WallArea(live.monitor(), live.incidents(), InstantSource.system());
  }

  @Override
  public void register(Routes routes) {
    var views = new Views(monitor, incidents, clock);
    var incidentPages = new IncidentPages(views);
    var cameraPages = new CameraPages(views, new Stills(monitor.feeds()));
    routes.get("/wall", visit -> Views.show(visit, "Wall", "wall/board", Board.of(visit, views)));
    routes.get("/wall/incidents", incidentPages::past);
    routes.get("/wall/incidents/{id}", incidentPages::one);
    routes.post("/wall/incidents/{id}", incidentPages::decide);
    routes.get("/wall/snapshots/{id}", incidentPages::unsavedPicture);
    routes.get("/wall/camera", cameraPages::one);
    routes.post("/wall/camera", cameraPages::ask);
    routes.get("/wall/picture", cameraPages::picture);
    routes.getForMachines("/api/cameras", this::listCameras);
    routes.getForMachines("/api/incidents", this::listIncidents);
    routes.getForMachines("/metrics", this::metrics);
    routes.add(HandlerType.GET, "/health", Routes.Audience.ANYONE, this::health);
  }

  private void listCameras(Visit visit) {
    var open = ImmutableListMultimap.<String, String>builder();
    incidents.current().forEach(it -> open.put(it.incident().camera(), it.id()));
    ImmutableListMultimap<String, String> ids = open.build();
    visit.json(
        monitor.cameras().stream().map(it -> CameraSummary.of(it, ids.get(it.id()))).toList());
  }

  private void listIncidents(Visit visit) {
    String camera = visit.field("camera").orElse(null);
    List<Dossier> found =
        switch (visit.field("state").orElse("open")) {
          case "open" ->
              incidents.current().stream()
                  .filter(it -> camera == null || it.incident().camera().equals(camera))
                  .sorted(comparing((Dossier it) -> it.incident().opened()).reversed())
                  .toList();
          case "closed" ->
              visit
                  .workspace()
                  .incidents()
                  .past(camera, visit.field("after").orElse(null), INCIDENTS_PER_CALL);
          default -> throw Problem.invalid("state must be open or closed.");
        };
    visit.json(found.stream().map(Summary::of).toList());
  }

  private void metrics(Visit visit) throws IOException {
    var text = new ByteArrayOutputStream();
    Metrics.write(monitor, incidents, clock.instant(), text);
    visit.context().contentType(Metrics.CONTENT_TYPE).result(text.toByteArray());
  }

  private void health(Visit visit) {
    Vitals vitals = Vitals.of(monitor, monitor.cameras(), incidents);
    visit.context().status(vitals.healthy() ? HttpStatus.OK : HttpStatus.SERVICE_UNAVAILABLE);
    visit.json(vitals);
  }
}
