package org.roadsight.data.judging;

/** What a judge is asked for, and how its ratings become a benchmark's score. */
public enum Rubric {
  MITS(0, 1),
  /** The score is the share of answers that pass. */
  GPT_SCORE(0, 1),
  CODA_GENERAL(1, 10),
  CODA_REGION(1, 10),
  CODA_SUGGESTION(1, 10);

  private static final double PASS = 0.5;

  final int lowest;
  final int highest;

  Rubric(int lowest, int highest) {
    this.lowest = lowest;
    this.highest = highest;
  }

  boolean isCoda() {
    return highest > 1;
  }

  double markOfRating(double rating) {
    return this != GPT_SCORE ? rating : rating >= PASS ? 1 : 0;
  }

  /** Lingo-Judge passes an answer only above even odds. */
  double markOfProbability(double right) {
    return this != GPT_SCORE ? lowest + right * (highest - lowest) : right > PASS ? 1 : 0;
  }
}
