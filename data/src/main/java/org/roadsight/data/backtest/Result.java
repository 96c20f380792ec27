package org.roadsight.data.backtest;

import org.jspecify.annotations.Nullable;

/**
 * How alerts compare with labels. A rate is null where there is nothing to divide by.
 *
 * @param incidents runs of frames whose labels show a hazard
 * @param unscoredAlarms those about hazards that the frame's labels say nothing of
 * @param incidentFreeChecks checks of frames whose labels show no hazard and rule one out
 * @param falseSightings those of them that saw a hazard which is ruled out, alarm or not
 */
public record Result(
    int incidents,
    int detected,
    @Nullable Double detectionRate,
    int falseAlarms,
    int unscoredAlarms,
    @Nullable Double falseAlarmsPerCameraHour,
    @Nullable Double falseAlarmsPerHundredChecks,
    int incidentFreeChecks,
    int falseSightings,
    @Nullable Double medianSecondsToDetect,
    @Nullable Double longestSecondsToDetect) {}
