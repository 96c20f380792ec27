package org.roadsight.data.overlap;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** METEOR with the parameters of version 1.5 for English (Denkowski and Lavie, 2014). */
final class MeteorMeasure implements Measure {
  private static final double RECALL_SHARE = 0.85;
  private static final double CONTENT_WEIGHT = 0.75;
  private static final double MOST_PENALTY = 0.6;
  private static final double PENALTY_POWER = 0.2;

  // Weighted words of the answer and of the reference, then those matched, then plain counts.
  private static final int ANSWER = 0;
  private static final int REFERENCE = 1;
  private static final int ANSWER_MATCHED = 2;
  private static final int REFERENCE_MATCHED = 3;
  private static final int MATCHED_WORDS = 4;
  private static final int CHUNKS = 5;

  private final List<Item<List<String>>> items;
  private final Lexicon lexicon;

  MeteorMeasure(List<Item<String>> texts, @Nullable Path folder) {
    MeteorTables tables = folder == null ? null : MeteorTables.in(folder);
    var words =
        new MeteorWords(tables == null ? List.of() : tables.lines("nonbreaking/english.prefixes"));
    this.items = Item.map(texts, words::of);
    this.lexicon = new Lexicon(items.stream().flatMap(Item::texts), tables);
  }

  @Override
  public int width() {
    return CHUNKS + 1;
  }

  /** Against the first of the references that score best. */
  @Override
  public double[] statistics(int answer) {
    Item<int[]> item = items.get(answer).map(lexicon::numbers);
    return item.references().stream()
        .map(reference -> statistics(item.answer(), reference))
        .reduce((best, other) -> score(other) > score(best) ? other : best)
        .orElseThrow();
  }

  @Override
  public Map<TextMetric, Double> scores(double[] sums) {
    return Map.of(TextMetric.METEOR, score(sums));
  }

  private double[] statistics(int[] answer, int[] reference) {
    double[] sums = new double[width()];
    sums[ANSWER] = weight(answer, 0, answer.length);
    sums[REFERENCE] = weight(reference, 0, reference.length);
    Match before = null;
    for (Match match : Aligner.align(lexicon.matches(answer, reference), answer.length)) {
      double share = match.kind().weight;
      sums[ANSWER_MATCHED] += share * weight(answer, match.answerStart(), match.answerEnd());
      sums[REFERENCE_MATCHED] += share * weight(reference, match.start(), match.end());
      sums[MATCHED_WORDS] += match.length() + match.answerLength();
      if (before == null
          || before.end() != match.start()
          || before.answerEnd() != match.answerStart()) {
        sums[CHUNKS]++;
      }
      before = match;
    }
    if (sums[CHUNKS] == 1 && sums[MATCHED_WORDS] == answer.length + reference.length) {
      sums[CHUNKS] = 0;
    }
    return sums;
  }

  private double weight(int[] words, int start, int end) {
    double sum = 0;
    for (int index = start; index < end; index++) {
      sum += lexicon.isFunctionWord(words[index]) ? 1 - CONTENT_WEIGHT : CONTENT_WEIGHT;
    }
    return sum;
  }

  private static double score(double[] sums) {
    if (sums[MATCHED_WORDS] == 0) {
      return 0;
    }
    double precision = sums[ANSWER_MATCHED] / sums[ANSWER];
    double recall = sums[REFERENCE_MATCHED] / sums[REFERENCE];
    double mean = precision * recall / (RECALL_SHARE * precision + (1 - RECALL_SHARE) * recall);
    double fragmentation = sums[CHUNKS] / (sums[MATCHED_WORDS] / 2);
    return mean * (1 - MOST_PENALTY * Math.pow(fragmentation, PENALTY_POWER));
  }
}
