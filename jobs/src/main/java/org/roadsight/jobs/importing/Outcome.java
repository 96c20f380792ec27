package org.roadsight.jobs.importing;

/** What became of a picture that was pending. */
sealed interface Outcome {
  record Stored(PlannedFrame planned, Stamp stamp, Intake.Admitted admitted) implements Outcome {}

  /** A frame of a video, which is already stored as it would be now. */
  record Current(PlannedFrame planned, Stamp stamp) implements Outcome {}

  record Refused(String file, String reason) implements Outcome {}
}
