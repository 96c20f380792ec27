package org.roadsight.app.console.wall;

import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Times as an operator reads them, in the server's time zone. */
record When(Instant now) {
  String ago(@Nullable Instant then) {
    return then == null ? "never" : length(Duration.between(then, now)) + " ago";
  }

  /** With its date, unless that is today. */
  String clock(Instant time) {
    var local = time.atZone(ZoneId.systemDefault());
    boolean today = local.toLocalDate().equals(now.atZone(local.getZone()).toLocalDate());
    return DateTimeFormatter.ofPattern(today ? "HH:mm:ss" : "d MMM uuuu, HH:mm", Locale.ENGLISH)
        .format(local);
  }

  static String length(Duration duration) {
    if (duration.toMinutes() < 2) {
      return Math.max(0, Math.round(duration.toMillis() / 1000.0)) + " s";
    }
    if (duration.toHours() < 2) {
      return duration.toMinutes() + " min";
    }
    return duration.toDays() < 2 ? duration.toHours() + " h" : duration.toDays() + " days";
  }
}
