package org.roadsight.data.judging;

import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * What a judge was sent and what it sent back, word for word, so that it can be read again and
 * audited.
 *
 * @param probability that the answer is right, from a judge that writes no rating
 * @param failure why no whole reply arrived; else empty
 */
public record Verdict(
    String judge,
    Hearing hearing,
    String prompt,
    String reply,
    String reasoning,
    @Nullable Double probability,
    String failure) {
  static final String CUT_OFF = "it reached its token limit; raise --judge-tokens";

  /** Whether asking again in the same way would be in vain. */
  boolean settled() {
    return failure.isEmpty() || failure.equals(CUT_OFF);
  }

  /** The answer's mark on its rubric's scale, if the reply gives one. */
  public OptionalDouble mark() {
    if (!failure.isEmpty()) {
      return OptionalDouble.empty();
    }
    Rubric rubric = hearing.rubric();
    if (probability != null) {
      return OptionalDouble.of(rubric.markOfProbability(probability));
    }
    return Ratings.read(reply, hearing).stream().map(rubric::markOfRating).findFirst();
  }

  /** The same, as the benchmark's own script would read the reply. */
  public OptionalDouble authorsMark() {
    Rubric rubric = hearing.rubric();
    if (!failure.isEmpty() || probability != null || rubric == Rubric.MITS) {
      return mark();
    }
    return rubric.isCoda()
        ? Ratings.inBrackets(reply, rubric)
        : OptionalDouble.of(rubric.markOfRating(Ratings.firstNumber(reply).orElse(0)));
  }
}
