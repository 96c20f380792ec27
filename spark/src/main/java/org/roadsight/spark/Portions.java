package org.roadsight.spark;

import java.util.List;

/**
 * Cuts items into tasks. They start with one item and grow until each takes some seconds, which
 * hides Spark's own cost and loses little to a kill. Near the end they shrink, so that the
 * executors finish together.
 */
final class Portions<I> {
  private static final double NANOSECONDS = 10e9;
  private static final int MOST_ITEMS = 256;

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
    long fitting = (long) (count * NANOSECONDS / Math.max(1, nanoseconds));
    size = Math.clamp(fitting, 1, Math.min(MOST_ITEMS, 4 * count));
  }
}
