package org.roadsight.jobs.report;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.roadsight.data.scoring.Score;
import org.roadsight.data.scoring.Scores;

/** Scores as the cells of a {@link Grid}: to three decimals, as the papers give them. */
final class Figures {
  private Figures() {}

  /** The tasks, and their average if there are several. */
  static List<String> headings(Scores scores) {
    Stream<String> average = Stream.of("Average").filter(_ -> scores.tasks().size() > 1);
    return Stream.concat(scores.tasks().keySet().stream().map(Words::task), average).toList();
  }

  /** One for each of the {@link #headings}. */
  static List<Score> columns(Scores scores) {
    Stream<Score> average = Stream.of(scores.average()).filter(_ -> scores.tasks().size() > 1);
    return Stream.concat(scores.tasks().values().stream(), average).toList();
  }

  static String score(Score score) {
    return Notation.PAPER_SCORE.line(score, "");
  }

  static String difference(Score score) {
    return Notation.PAPER_DIFFERENCE.line(score, "");
  }

  static String withoutInterval(Score score) {
    return score(new Score(score.value(), Optional.empty(), score.n(), score.unscored()));
  }
}
