package org.roadsight.jobs.importing;

import static java.lang.Math.cos;
import static java.lang.Math.sin;
import static java.lang.Math.toRadians;

import java.time.LocalDateTime;
import java.util.Optional;
import java.util.regex.Pattern;
import org.roadsight.data.scene.Taxonomy;
import org.roadsight.data.scene.TimePeriod;

/**
 * Day or night, where that is beyond doubt. Cameras adjust their exposure until a lit road at night
 * is nearly as bright as at noon, so pixels can contradict a period but never give one.
 */
final class Daylight {
  private static final Pattern DAY =
      Pattern.compile("\\b(day(?! ?\\d)|daytime|daylight|midday|noon)\\b");
  private static final Pattern NIGHT = Pattern.compile("\\b(night|nighttime|midnight)\\b");
  private static final Pattern TWILIGHT =
      Pattern.compile("\\b(dawn|dusk|twilight|sunrise|sunset)\\b");

  private static final double[] LATITUDES = {-55, 0, 55};
  private static final double[] HOURS_AHEAD_OF_SUN = {-0.5, 1.25};
  private static final double CIVIL_TWILIGHT_DEGREES = -6;

  private static final double DARKEST_DAY = 0.2;
  private static final double BRIGHTEST_NIGHT = 0.5;

  private Daylight() {}

  /** Whether a folder's name has a word for the light, even one that gives no period. */
  static boolean isMentioned(String folder) {
    return has(DAY, folder) || has(NIGHT, folder) || isTwilight(folder);
  }

  /** Whether the name is one such word and no more, unlike "night market". */
  static boolean isOnlyLight(String folder) {
    return isMentioned(folder) && !Taxonomy.normalise(folder).contains(" ");
  }

  static boolean isTwilight(String folder) {
    return has(TWILIGHT, folder);
  }

  static Optional<TimePeriod> fromWords(String folder) {
    return isTwilight(folder) ? Optional.empty() : either(has(DAY, folder), has(NIGHT, folder));
  }

  /**
   * The period at this local time, if it is the same anywhere from 55 degrees south to 55 north and
   * whether clocks there run half an hour behind the sun or an hour and a quarter ahead.
   */
  static Optional<TimePeriod> fromClock(LocalDateTime time) {
    boolean day = true;
    boolean night = true;
    for (double latitude : LATITUDES) {
      for (double ahead : HOURS_AHEAD_OF_SUN) {
        double hour = time.toLocalTime().toSecondOfDay() / 3600.0 - ahead;
        double elevation = sunElevation(time.getDayOfYear(), hour, toRadians(latitude));
        day &= elevation > 0;
        night &= elevation < CIVIL_TWILIGHT_DEGREES;
      }
    }
    return either(day, night);
  }

  static boolean isPlausible(TimePeriod period, double brightness) {
    return period == TimePeriod.DAY ? brightness >= DARKEST_DAY : brightness <= BRIGHTEST_NIGHT;
  }

  /** In degrees, with Cooper's approximation of the declination. */
  private static double sunElevation(int dayOfYear, double solarHour, double latitude) {
    double declination = toRadians(23.45) * sin(2 * Math.PI * (284 + dayOfYear) / 365);
    double hourAngle = toRadians(15 * (solarHour - 12));
    return Math.toDegrees(
        Math.asin(
            sin(latitude) * sin(declination) + cos(latitude) * cos(declination) * cos(hourAngle)));
  }

  private static Optional<TimePeriod> either(boolean day, boolean night) {
    return day == night ? Optional.empty() : Optional.of(day ? TimePeriod.DAY : TimePeriod.NIGHT);
  }

  private static boolean has(Pattern words, String folder) {
    return words.matcher(Taxonomy.normalise(folder)).find();
  }
}
