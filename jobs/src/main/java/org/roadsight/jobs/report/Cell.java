package org.roadsight.jobs.report;

import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;
import org.roadsight.data.scoring.Score;
import org.roadsight.data.scoring.Terms;

/**
 * One score in a table, as text and as a bar with its interval.
 *
 * @param range the interval, or why there is none
 * @param unscored how many answers were left out, if any were
 */
public record Cell(
    String role,
    String value,
    String range,
    @Nullable String unscored,
    @Nullable Span bar,
    @Nullable Span whisker) {

  /** A stretch of the cell's width. */
  public record Span(String from, String to, String length) {
    static Span between(double a, double b) {
      double from = Math.clamp(Math.min(a, b), 0, 1);
      double to = Math.clamp(Math.max(a, b), 0, 1);
      return new Span(Words.percent(from), Words.percent(to), Words.percent(to - from));
    }
  }

  /** Blank when nothing was asked. */
  static Cell score(String role, Optional<Score> score, Terms terms) {
    return score
        .map(asked -> of(role, asked, terms, Notation.SCORE, value -> value / terms.highest()))
        .orElseGet(() -> new Cell(role, "", "not asked", null, null, null));
  }

  /** With zero in the middle. */
  static Cell difference(String role, Score score, Terms terms) {
    return of(role, score, terms, Notation.DIFFERENCE, value -> (value / terms.highest() + 1) / 2);
  }

  private static Cell of(
      String role, Score score, Terms terms, Notation notation, DoubleUnaryOperator place) {
    String unscored = Notation.unscored(score).orElse(null);
    if (score.value().isEmpty()) {
      return new Cell(role, "–", "", unscored, null, null);
    }
    double value = score.value().getAsDouble();
    return new Cell(
        role,
        notation.number(value),
        notation.interval(score, " to ").orElse(Words.tooFew(terms)),
        unscored,
        Span.between(place.applyAsDouble(0), place.applyAsDouble(value)),
        score
            .interval()
            .map(i -> Span.between(place.applyAsDouble(i.low()), place.applyAsDouble(i.high())))
            .orElse(null));
  }
}
