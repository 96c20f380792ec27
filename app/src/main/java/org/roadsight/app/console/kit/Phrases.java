package org.roadsight.app.console.kit;

import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;

/** Numbers and times as pages write them, in any locale. */
public final class Phrases {
  private static final DateTimeFormatter MOMENT =
      DateTimeFormatter.ofPattern("d MMM yyyy, HH:mm z", Locale.ENGLISH)
          .withZone(ZoneId.systemDefault());

  private Phrases() {}

  public static String number(long value) {
    return String.format(Locale.ROOT, "%,d", value);
  }

  /** In the server's time zone, which it names. */
  public static String moment(Instant time) {
    return MOMENT.format(time);
  }

  /** As in "40 s", "12 min 5 s" and "3 h 20 min". */
  public static String span(Duration time) {
    if (time.toHours() > 0) {
      return time.toHours() + " h " + time.toMinutesPart() + " min";
    }
    return (time.toMinutes() > 0 ? time.toMinutes() + " min " : "") + time.toSecondsPart() + " s";
  }
}
