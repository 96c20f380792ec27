package org.roadsight.jobs.wall;

import java.util.ArrayList;
import java.util.List;
import org.roadsight.data.checks.Watch;
import org.roadsight.jobs.incidents.Incidents;
import org.roadsight.jobs.monitor.CameraStatus;
import org.roadsight.jobs.monitor.Monitor;

/**
 * Whether the monitor is really looking. Some cameras are always blind, so that is no failure of
 * the monitor until most are.
 *
 * @param problems fixed sentences, which give nothing away
 */
public record Vitals(boolean healthy, List<String> problems) {
  public static Vitals of(Monitor monitor, List<CameraStatus> cameras, Incidents incidents) {
    long lapsed = cameras.stream().filter(it -> it.lapse().isPresent()).count();
    List<String> problems = new ArrayList<>();
    if (monitor.failure().isPresent()) {
      problems.add("The monitor has stopped looking.");
    } else if (monitor.hazards().stream().noneMatch(Watch::watched)) {
      problems.add("No hazard is watched.");
    } else if (cameras.isEmpty() || 2 * lapsed > cameras.size()) {
      problems.add("Most cameras are blind or not checked in time.");
    }
    if (incidents.trouble().isPresent()) {
      problems.add("Incidents cannot be stored.");
    }
    return new Vitals(problems.isEmpty(), List.copyOf(problems));
  }
}
