package org.roadsight.jobs.backtest;

import com.google.errorprone.annotations.FormatMethod;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.roadsight.data.backtest.Result;
import org.roadsight.data.checks.Tier;
import org.roadsight.data.checks.Watch;

/**
 * What a backtest found.
 *
 * @param unchecked frames that the monitor did not look at, for their health or as repeats
 * @param tiers frames by the tier that decided them, and those that were analysed
 * @param analysesAgreed how many of those analyses agreed with the alert
 * @param learntCameras the footage's cameras that the model was trained or its thresholds were set
 *     on
 * @param overall at the thresholds from validation. An unwatched hazard's incidents count as
 *     missed.
 * @param thresholds with one threshold for all hazards
 */
public record Backtest(
    String model,
    int cameras,
    int frames,
    double cameraHours,
    int unchecked,
    Map<Tier, Long> tiers,
    int analysesAgreed,
    List<String> learntCameras,
    List<String> notes,
    Result overall,
    List<AtThreshold> thresholds,
    List<OfHazard> hazards) {
  private static final List<String> FIGURES =
      List.of(
          "incidents",
          "detected",
          "rate",
          "false alarms",
          "per hour",
          "per 100",
          "false sightings",
          "seconds");

  public record AtThreshold(double threshold, Result result) {}

  /** The threshold is null if the hazard is not watched. */
  public record OfHazard(Watch watch, @Nullable Double threshold, Result result) {}

  /** In sentences: the footage, the result and how it was reached. */
  public List<String> summary() {
    return List.of(
        format(
            "%s watched %.2f camera-hours. Cameras: %,d. Frames: %,d.",
            model, cameraHours, cameras, frames),
        format(
            "It detected %,d of %,d incidents. False alarms: %,d in %,d incident-free checks.",
            overall.detected(),
            overall.incidents(),
            overall.falseAlarms(),
            overall.incidentFreeChecks()),
        format(
            "Of the frames, %,d were unchanged, %,d decided by the screen, %,d by the language model, %,d not looked at. Risk analyses: %,d, of which %,d agreed with the alert.",
            tiers.get(Tier.UNCHANGED),
            tiers.get(Tier.SCREEN),
            tiers.get(Tier.MODEL),
            unchecked,
            tiers.get(Tier.ANALYSIS),
            analysesAgreed));
  }

  /** Each with its headings as the first row. */
  public List<List<List<String>>> tables() {
    List<List<String>> byThreshold =
        new ArrayList<>(List.of(row("threshold", FIGURES), row("validated", cells(overall))));
    thresholds.forEach(it -> byThreshold.add(row(number(it.threshold(), 2), cells(it.result()))));
    List<List<String>> byHazard =
        new ArrayList<>(List.of(row("hazard", row("threshold", FIGURES))));
    for (OfHazard it : hazards) {
      String threshold = it.threshold() == null ? "not watched" : number(it.threshold(), 2);
      byHazard.add(row(it.watch().hazard(), row(threshold, cells(it.result()))));
    }
    return List.of(byThreshold, byHazard);
  }

  public String legend() {
    return "False alarms are per camera-hour and per 100 incident-free checks. False sightings are single checks, before an incident needs them to persist. Seconds are the median time to detect.";
  }

  private static List<String> row(String first, List<String> rest) {
    return Stream.concat(Stream.of(first), rest.stream()).toList();
  }

  private static List<String> cells(Result result) {
    return List.of(
        format("%,d", result.incidents()),
        format("%,d", result.detected()),
        number(result.detectionRate(), 2),
        format("%,d", result.falseAlarms()),
        number(result.falseAlarmsPerCameraHour(), 2),
        number(result.falseAlarmsPerHundredChecks(), 2),
        format("%,d", result.falseSightings()),
        number(result.medianSecondsToDetect(), 0));
  }

  private static String number(@Nullable Double value, int decimals) {
    return value == null
        ? "-"
        : BigDecimal.valueOf(value).setScale(decimals, RoundingMode.HALF_UP).toPlainString();
  }

  @FormatMethod
  private static String format(String format, @Nullable Object... values) {
    return String.format(Locale.ROOT, format, values);
  }
}
