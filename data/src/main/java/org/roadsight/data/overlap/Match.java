package org.roadsight.data.overlap;

/** Words of a reference, from {@code start}, and those of the answer that say the same. */
record Match(Kind kind, int start, int length, int answerStart, int answerLength) {
  enum Kind {
    EXACT(1),
    STEM(0.6),
    SYNONYM(0.8),
    PARAPHRASE(0.6);

    final double weight;

    Kind(double weight) {
      this.weight = weight;
    }
  }

  int end() {
    return start + length;
  }

  int answerEnd() {
    return answerStart + answerLength;
  }

  /** To the search. Meteor counts an inexact word as half, and rounds each side down. */
  int worth() {
    return kind == Kind.EXACT ? 2 : length / 2 + answerLength / 2;
  }

  int distance() {
    return Math.abs(start - answerStart);
  }
}
