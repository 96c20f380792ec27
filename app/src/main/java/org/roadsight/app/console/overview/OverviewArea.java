package org.roadsight.app.console.overview;

import org.roadsight.app.console.kit.Area;
import org.roadsight.app.console.kit.Routes;
import org.roadsight.app.console.kit.Site;
import org.roadsight.app.console.kit.Visit;
import org.roadsight.jobs.status.Status;

/** Shows what {@code status} prints. */
public record OverviewArea(Site site) implements Area {
  @Override
  public void register(Routes routes) {
    routes.get("/", this::show);
  }

  private void show(Visit visit) {
    visit.page("Overview", "overview/overview", Status.of(visit.workspace().folder()));
  }
}
