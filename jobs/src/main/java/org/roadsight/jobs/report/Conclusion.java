package org.roadsight.jobs.report;

import java.util.List;
import java.util.stream.Stream;
import org.roadsight.data.scoring.Evaluation;

/** The report's verdicts, cut to the few sentences that a command ends with. */
public final class Conclusion {
  private static final int MOST_WEAKNESSES = 2;

  private Conclusion() {}

  /** Each verdict's headline. One that stands alone also names the model's gravest weaknesses. */
  public static List<String> of(Evaluation scores) {
    List<Verdict> verdicts = scores.isBareText() ? List.of() : Verdict.of(scores);
    int weaknesses = verdicts.size() == 1 ? MOST_WEAKNESSES : 0;
    return verdicts.stream()
        .flatMap(
            it ->
                Stream.concat(Stream.of(it.headline()), it.weaknesses().stream().limit(weaknesses)))
        .toList();
  }
}
