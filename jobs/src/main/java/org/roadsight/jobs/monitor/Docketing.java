package org.roadsight.jobs.monitor;

import java.util.Set;
import org.roadsight.data.checks.Check;
import org.roadsight.jobs.feeds.LiveFrame;
import org.roadsight.jobs.incidents.Incidents;

/** Alerts that become stored incidents. */
public record Docketing(Incidents incidents) implements Alerts {
  @Override
  public void checked(Check check, LiveFrame frame) {
    incidents.checked(check, frame::jpeg);
  }

  @Override
  public void explained(Check check) {
    incidents.explained(check);
  }

  @Override
  public Set<String> camerasWithIncidents() {
    return incidents.urgent();
  }

  @Override
  public void blind(String camera, String reason) {
    incidents.blind(camera, reason);
  }

  @Override
  public void seeing(String camera) {
    incidents.seeing(camera);
  }
}
