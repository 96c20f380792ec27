package org.roadsight.engine.deberta;

import java.util.function.IntBinaryOperator;

/**
 * Sorts distances between tokens into buckets: one for each near distance, and ever wider ones
 * beyond.
 *
 * @param buckets how many there are on each side
 * @param furthest the distance of the last
 */
record Distances(int buckets, int furthest) {
  int rows() {
    return 2 * buckets;
  }

  /**
   * For each query and key, the place of their bucket in a table [tokens, rows] that has a line for
   * the one of the two that {@code owner} picks.
   */
  int[] places(int tokens, IntBinaryOperator owner) {
    int[] places = new int[tokens * tokens];
    for (int query = 0; query < tokens; query++) {
      for (int key = 0; key < tokens; key++) {
        places[query * tokens + key] = owner.applyAsInt(query, key) * rows() + row(query - key);
      }
    }
    return places;
  }

  private int row(int distance) {
    int near = buckets / 2;
    int bucket = Math.abs(distance);
    if (bucket > near) {
      double share = Math.log((double) bucket / near) / Math.log((furthest - 1.0) / near);
      bucket = near + (int) Math.ceil(share * (near - 1));
    }
    return Math.clamp(buckets + (long) Integer.signum(distance) * bucket, 0, rows() - 1);
  }
}
