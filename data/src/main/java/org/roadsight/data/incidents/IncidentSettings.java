package org.roadsight.data.incidents;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.RoadsightException;

/**
 * The rules, and what is kept of pictures that have no label.
 *
 * @param consoleUrl the address at which operators reach the console, for links in notifications
 */
public record IncidentSettings(
    Rules rules, Duration keepFor, long keepBytes, @Nullable String consoleUrl) {
  public static final IncidentSettings DEFAULT =
      new IncidentSettings(Rules.DEFAULT, Duration.ofDays(30), 2_000_000_000L, null);

  private static final double LARGEST = 1e5;

  /** As {@code roadsight.yaml} says it. */
  public record Entry(
      @Nullable Integer openFrames,
      @Nullable Integer clearFrames,
      @Nullable Double clearSeconds,
      @Nullable Double sameEventSeconds,
      @Nullable Double remindSeconds,
      @Nullable Double blindSeconds,
      @Nullable Double keepDays,
      @Nullable Double keepGb,
      @Nullable String consoleUrl) {
    public IncidentSettings read() {
      Rules usual = Rules.DEFAULT;
      var rules =
          new Rules(
              (int) number("open_frames", openFrames, 1, usual.openFrames()),
              (int) number("clear_frames", clearFrames, 1, usual.clearFrames()),
              seconds("clear_seconds", clearSeconds, 0, usual.clearAfter()),
              seconds("same_event_seconds", sameEventSeconds, 0, usual.sameEvent()),
              seconds("remind_seconds", remindSeconds, 1, usual.remindAfter()),
              seconds("blind_seconds", blindSeconds, 1, usual.blindAfter()));
      double days = number("keep_days", keepDays, 0, DEFAULT.keepFor().toDays());
      double gigabytes = number("keep_gb", keepGb, 0, DEFAULT.keepBytes() / 1e9);
      return new IncidentSettings(
          rules,
          Duration.ofSeconds(Math.round(days * Duration.ofDays(1).toSeconds())),
          Math.round(gigabytes * 1e9),
          consoleUrl == null ? null : consoleUrl.replaceFirst("/+$", ""));
    }
  }

  private static Duration seconds(String key, @Nullable Double given, int least, Duration usual) {
    return Duration.ofMillis(Math.round(1000 * number(key, given, least, usual.toSeconds())));
  }

  private static double number(String key, @Nullable Number given, int least, Number usual) {
    double value = (given == null ? usual : given).doubleValue();
    if (!(least <= value && value <= LARGEST)) {
      throw new RoadsightException(
          "%s must be from %d to 100000, as in %d.".formatted(key, least, usual.longValue()));
    }
    return value;
  }
}
