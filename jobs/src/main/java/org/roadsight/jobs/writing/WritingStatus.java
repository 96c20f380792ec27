package org.roadsight.jobs.writing;

import org.roadsight.data.workspace.Workspace;
import org.roadsight.data.writing.WritingSummary;

/** Where writing and its review stand. */
public final class WritingStatus {
  private WritingStatus() {}

  /** With staleness as of the labels that the workspace has now. */
  public static WritingSummary of(Workspace workspace) {
    Basis.refresh(workspace);
    return workspace.writingTally().summary();
  }
}
