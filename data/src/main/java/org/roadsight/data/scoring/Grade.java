package org.roadsight.data.scoring;

import java.util.OptionalDouble;

/** What became of one answer. */
public sealed interface Grade {
  /** What this answer alone would score. */
  OptionalDouble mark();

  /** On the benchmark's scale. A reply that cannot be read is wrong, and gets the lowest mark. */
  record Scored(double value) implements Grade {
    @Override
    public OptionalDouble mark() {
      return OptionalDouble.of(value);
    }
  }

  /** The boxes of one class. They are pooled over all answers before F1 is taken. */
  record Matched(String kind, int found, int invented, int missed) implements Grade {
    @Override
    public OptionalDouble mark() {
      return OptionalDouble.of(boxes() == 0 ? 1 : 2.0 * found / boxes());
    }

    /** Those of the reference and of the answer together. */
    int boxes() {
      return 2 * found + invented + missed;
    }
  }

  /** No mark can be given, through no fault of the model. Left out of means, and counted. */
  record Unscored(String reason) implements Grade {
    @Override
    public OptionalDouble mark() {
      return OptionalDouble.empty();
    }
  }
}
