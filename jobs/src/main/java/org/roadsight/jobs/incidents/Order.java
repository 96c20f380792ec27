package org.roadsight.jobs.incidents;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** What an operator wants done with an incident. */
public sealed interface Order {
  record Acknowledge() implements Order {}

  record Snooze(Duration duration) implements Order {}

  /**
   * That the snapshot before the operator's eyes does, or does not, show its hazard.
   *
   * @param cause which one it shows, if the hazard has several
   */
  record Judge(String snapshot, boolean real, @Nullable String cause) implements Order {}

  /** For one that cannot clear by itself, because its camera or hazard is no longer watched. */
  record Close() implements Order {}

  /** Deletes a picture that has no label, as when a face was missed. It cannot be undone. */
  record Discard(String snapshot) implements Order {}

  /** Takes back the last decision, with its label. */
  record Undo() implements Order {}
}
