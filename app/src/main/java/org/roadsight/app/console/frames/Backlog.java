package org.roadsight.app.console.frames;

import org.jspecify.annotations.Nullable;
import org.roadsight.app.console.kit.Visit;
import org.roadsight.jobs.frames.Retouching;

/** What the partial frames/backlog says of edits that have yet to reach the stored frames. */
record Backlog(boolean running, boolean stopped, boolean ended, @Nullable String failure) {
  static Backlog of(Visit visit, Retouching retouching) {
    // In this order, work that ends in between is not taken for stopped.
    boolean busy = retouching.isBusy();
    boolean left = !visit.workspace().edits().unapplied().isEmpty();
    return new Backlog(
        left && busy, left && !busy, !left && visit.isHtmx(), retouching.failure().orElse(null));
  }
}
