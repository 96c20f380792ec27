package org.roadsight.data.incidents;

import java.time.Instant;

/** One step in an incident's life, with the incident as it then stands. */
public record Change(Kind kind, Instant time, Incident incident) {
  public enum Kind {
    OPENED,
    /** A hazard joined it or left it. */
    UPDATED,
    /**
     * A graver hazard joined it, or a dismissed one shows elsewhere. It must be acknowledged anew.
     */
    ESCALATED,
    /** Nobody has acknowledged it. */
    REMINDED,
    CLOSED,
    /** It came back soon after it closed. */
    REOPENED,
    ACKNOWLEDGED,
    SNOOZED,
    JUDGED,
    UNDONE;

    /** Whether it calls for somebody's attention. */
    public boolean rings() {
      return this == OPENED || this == ESCALATED || this == REMINDED;
    }
  }
}
