package org.roadsight.data.overlap;

import java.util.Map;

/** A metric whose score for any set of answers follows from the sum of their statistics. */
interface Measure {
  /** How many statistics an answer has. */
  int width();

  /** Any thread may call it. */
  double[] statistics(int answer);

  Map<TextMetric, Double> scores(double[] sums);
}
