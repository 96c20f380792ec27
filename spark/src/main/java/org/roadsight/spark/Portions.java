package org.roadsight.spark;

import java.util.List;

/**
 * Cuts items into tasks. They start with one item and grow until each takes some seconds, which
 * hides Spark's own cost and loses little to a kill. Slow items get longer tasks, since a model
 * ends each task by writing its last long answers with nothing else in the batch. Near the end
 * tasks shrink, so that the executors finish together.
 */
final class Portions<I> {
  private static final double USUAL_NANOSECONDS = 10e9;
  private static final double MOST_NANOSECONDS = 60e9;
  private static final int ENOUGH_ITEMS = 32;
  private static final int MOST_ITEMS = 256;
  private static final int GROWTH = 8;

  private final List<I> items;
  private int taken;
  private int size = 1;

  Portions(List<I> items) {
    this.items = items;
  }

  boolean hasNext() {
    return taken < items.size();
  }

  List<I> next(int executors) {
    int first = taken;
    taken += Math.min(size, Math.ceilDiv(items.size() - taken, 2 * executors));
    return items.subList(first, taken);
  }

  /** Learns from a finished task. */
  void took(int count, long nanoseconds) {
    double each = (double) Math.max(1, nanoseconds) / count;
    double fitting = Math.clamp(ENOUGH_ITEMS, USUAL_NANOSECONDS / each, MOST_NANOSECONDS / each);
    size = Math.clamp((long) fitting, 1, Math.min(MOST_ITEMS, GROWTH * count));
  }
}
