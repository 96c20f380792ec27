package org.roadsight.jobs.importing;

/** What became of a picture that was opened. */
sealed interface Outcome {
  record Stored(PlannedFrame planned, Stamp stamp, Intake.Admitted admitted) implements Outcome {}

  record Refused(String file, String reason) implements Outcome {}
}
