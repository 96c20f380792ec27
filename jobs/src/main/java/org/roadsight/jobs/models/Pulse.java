package org.roadsight.jobs.models;

import org.roadsight.engine.training.Losses;

/**
 * What a run's trainer last told onlookers. Nothing is resumed from it.
 *
 * @param losses those of the stage, so far
 */
public record Pulse(ProcessMark trainer, int stage, Losses losses) {}
