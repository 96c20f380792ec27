package org.roadsight.data.incidents;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What an operator did about an incident.
 *
 * @param until the end of a snooze
 * @param snapshot the picture that was judged true or false
 * @param subject what was said to be, or not to be, in that picture: a hazard or one of its causes
 */
public record Decision(
    Kind kind,
    String by,
    Instant time,
    @Nullable Instant until,
    @Nullable String snapshot,
    @Nullable String subject) {
  public enum Kind {
    ACKNOWLEDGE,
    SNOOZE,
    TRUE,
    FALSE,
    CLOSE
  }

  public static Decision of(Kind kind, String by, Instant time) {
    return new Decision(kind, by, time, null, null, null);
  }

  public boolean judges() {
    return kind == Kind.TRUE || kind == Kind.FALSE;
  }
}
