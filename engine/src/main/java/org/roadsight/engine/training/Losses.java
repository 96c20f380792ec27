package org.roadsight.engine.training;

import java.util.List;
import java.util.SortedMap;

/**
 * How the loss fell.
 *
 * @param training that of each step
 * @param validation that on held-out examples, by the number of steps taken before
 */
public record Losses(List<Double> training, SortedMap<Integer, Double> validation) {}
