package org.roadsight.app.console;

import io.javalin.config.JavalinConfig;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.roadsight.app.console.access.Gate;
import org.roadsight.app.console.access.Origins;
import org.roadsight.app.console.answers.AnswersArea;
import org.roadsight.app.console.answers.AuditArea;
import org.roadsight.app.console.frames.FramesArea;
import org.roadsight.app.console.kit.Area;
import org.roadsight.app.console.kit.Layout;
import org.roadsight.app.console.kit.Problem;
import org.roadsight.app.console.kit.Routes;
import org.roadsight.app.console.kit.Routes.Audience;
import org.roadsight.app.console.kit.Site;
import org.roadsight.app.console.kit.Visit;
import org.roadsight.app.console.labels.LabelsArea;
import org.roadsight.app.console.overview.OverviewArea;
import org.roadsight.app.console.pictures.PicturesArea;
import org.roadsight.app.console.runs.ResultsArea;

/** The console's areas, each behind the gate. No page of another site can read or change them. */
public final class Console implements AutoCloseable {
  private static final Map<String, String> HEADERS =
      Map.of(
          "Content-Security-Policy",
          "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob: data:;"
              + " connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
          "Cross-Origin-Resource-Policy",
          "same-origin",
          "Cross-Origin-Opener-Policy",
          "same-origin",
          "X-Content-Type-Options",
          "nosniff",
          "Referrer-Policy",
          "same-origin");

  private final Site site;
  private final Gate gate;
  private final List<Area> areas = new ArrayList<>();
  private final Routes routes = new Routes();
  private final Layout layout;

  /** The further areas are those that need more than a workspace, such as a model or cameras. */
  public Console(Site site, Gate gate, List<Area> further) {
    this.site = site;
    this.gate = gate;
    layout = new Layout(site, routes, gate.needsPasswords());
    areas.add(gate);
    areas.add(new OverviewArea(site));
    areas.add(new PicturesArea(site));
    areas.add(new FramesArea(site));
    areas.add(new LabelsArea());
    areas.add(new AnswersArea());
    areas.add(new AuditArea());
    areas.add(new ResultsArea());
    areas.addAll(further);
    areas.forEach(area -> area.register(routes));
  }

  public void install(JavalinConfig config) {
    config.staticFiles.enableWebjars();
    config.staticFiles.add(
        files -> {
          files.hostedPath = "/static";
          files.directory = "/org/roadsight/app/console/static";
        });
    config.routes.before(context -> HEADERS.forEach(context::header));
    for (Routes.Route route : routes.all()) {
      config.routes.addHttpHandler(
          route.method(), route.path(), it -> answer(it, route.audience(), route.handler()));
    }
  }

  public void answerUnknownAddress(Context context) {
    answer(
        context,
        Audience.USERS,
        _ -> {
          throw Problem.notFound("There is no page at this address.");
        });
  }

  @Override
  public void close() {
    areas.reversed().forEach(Area::close);
  }

  private void answer(Context context, Audience audience, Routes.Handler handler) {
    context.header("Cache-Control", "no-store");
    var visit = new Visit(context, site, layout, null);
    try {
      if (Origins.isForeign(context) && !Origins.followsLink(context)) {
        throw Problem.stranger("A page of another site may not use this console.");
      }
      visit = new Visit(context, site, layout, gate.identify(context).orElse(null));
      gate.admit(visit, audience);
      handler.handle(visit);
    } catch (IOException | InterruptedException | RuntimeException e) {
      new Failures(site).answer(visit, e);
    }
  }
}
