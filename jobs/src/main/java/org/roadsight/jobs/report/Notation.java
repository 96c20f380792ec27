package org.roadsight.jobs.report;

import java.util.Locale;
import java.util.Optional;
import org.roadsight.data.scoring.Score;

/** How a score is written, wherever it is shown. A difference always has its sign. */
public enum Notation {
  SCORE("%.2f"),
  DIFFERENCE("%+.2f"),
  /** To three decimals, as the papers give them. */
  PAPER_SCORE("%.3f"),
  PAPER_DIFFERENCE("%+.3f");

  private final String format;

  Notation(String format) {
    this.format = format;
  }

  /** As in "0.61 [0.55, 0.67] (3 unscored)". The mark stands in for a missing interval. */
  public String line(Score score, String mark) {
    if (score.value().isEmpty()) {
      return "unscored";
    }
    return number(score.value().getAsDouble())
        + interval(score, ", ").map(it -> " [" + it + "]").orElse(mark)
        + unscored(score).map(it -> " (" + it + ")").orElse("");
  }

  String number(double value) {
    return String.format(Locale.ROOT, format, value).replace('-', '−');
  }

  Optional<String> interval(Score score, String between) {
    return score.interval().map(it -> number(it.low()) + between + number(it.high()));
  }

  static Optional<String> unscored(Score score) {
    return Optional.of(Words.number(score.unscored()) + " unscored")
        .filter(_ -> score.unscored() > 0);
  }
}
