package org.roadsight.jobs.importing;

import java.util.Optional;
import org.roadsight.vision.quality.Fault;
import org.roadsight.vision.quality.Luma;

/** Passes a shot to the intake, unless it shows no road. Like the intake, it needs no database. */
record Inspector(Intake intake, String source, Keep keep, boolean drawn) {
  /**
   * A frame in which somebody boxed something evidently shows it, and passes.
   *
   * @param accepted whether an earlier import took this very picture, and so settled the matter
   */
  Outcome inspect(Shot shot, Luma luma, PlannedFrame planned, Stamp stamp, boolean accepted) {
    Optional<Fault> fault =
        accepted || drawn || planned.hasBoxes() ? Optional.empty() : Fault.in(luma);
    return fault
        .filter(it -> !keep.takes(Keep.reason(it), source, planned.file()))
        .<Outcome>map(
            it -> new Outcome.Refused(planned.file(), Keep.reason(it) + ": " + it.description()))
        .orElseGet(() -> new Outcome.Stored(planned, stamp, intake.admit(shot, luma)));
  }
}
