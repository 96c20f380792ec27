package org.roadsight.data.overlap;

import java.util.List;
import java.util.Map;

/** ROUGE-L (Lin, 2004). The best precision and the best recall may come from two references. */
record Rouge(List<Item<String>> tokenised) implements Measure {
  private static final double RECALL_WEIGHT = 1.2 * 1.2;

  @Override
  public int width() {
    return 2;
  }

  @Override
  public double[] statistics(int answer) {
    Item<long[]> item = tokenised.get(answer).map(Rouge::words);
    double precision = 0;
    double recall = 0;
    for (long[] reference : item.references()) {
      double common = longestCommonSubsequence(item.answer(), reference);
      precision = Math.max(precision, common / item.answer().length);
      recall = Math.max(recall, common / reference.length);
    }
    double score =
        recall == 0
            ? 0
            : (1 + RECALL_WEIGHT) * precision * recall / (recall + RECALL_WEIGHT * precision);
    return new double[] {score, 1};
  }

  @Override
  public Map<TextMetric, Double> scores(double[] sums) {
    return Map.of(TextMetric.ROUGE_L, sums[0] / sums[1]);
  }

  /** COCO's scorer takes an empty text for one empty word. */
  private static long[] words(String tokens) {
    return tokens.isEmpty() ? new long[1] : Phrases.words(tokens);
  }

  /** Each bit of a word is one cell of the usual table's row (Crochemore et al., 2001). */
  private static int longestCommonSubsequence(long[] first, long[] second) {
    boolean[] carries = new boolean[second.length];
    int length = 0;
    for (int start = 0; start < first.length; start += Long.SIZE) {
      int cells = Math.min(Long.SIZE, first.length - start);
      long flat = -1;
      for (int row = 0; row < second.length; row++) {
        long equal = 0;
        for (int cell = 0; cell < cells; cell++) {
          equal |= (first[start + cell] == second[row] ? 1L : 0L) << cell;
        }
        long sum = flat + (flat & equal) + (carries[row] ? 1 : 0);
        carries[row] = Long.compareUnsigned(sum, flat) < (carries[row] ? 1 : 0);
        flat = sum | (flat & ~equal);
      }
      length += Long.bitCount(~flat);
    }
    return length;
  }
}
