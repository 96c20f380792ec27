package org.roadsight.data.overlap;

import static org.roadsight.data.overlap.Phrases.LONGEST;

import java.util.EnumMap;
import java.util.Map;
import java.util.function.IntFunction;

/** BLEU of a whole corpus (Papineni et al., 2002). */
record Bleu(Variant variant, IntFunction<Item<Phrases>> items) implements Measure {
  private static final int LENGTH = 2 * LONGEST;
  private static final int REFERENCE_LENGTH = LENGTH + 1;

  enum Variant {
    /** Takes the reference nearest in length, and keeps every ratio a little above 0. */
    COCO,
    /** Takes the shortest reference. */
    HUGGING_FACE
  }

  @Override
  public int width() {
    return REFERENCE_LENGTH + 1;
  }

  /** Phrases found and phrases written for each length, then the two texts' lengths. */
  @Override
  public double[] statistics(int answer) {
    Item<Phrases> item = items.apply(answer);
    double[] statistics = new double[width()];
    for (int length = 1; length <= LONGEST; length++) {
      statistics[length - 1] = found(item, length);
      statistics[LONGEST + length - 1] = item.answer().ofLength(length).length;
    }
    int aim = variant == Variant.COCO ? item.answer().words() : 0;
    int nearest = Integer.MAX_VALUE;
    for (Phrases reference : item.references()) {
      int closer = Math.abs(nearest - aim) - Math.abs(reference.words() - aim);
      if (closer > 0 || (closer == 0 && reference.words() < nearest)) {
        nearest = reference.words();
      }
    }
    statistics[LENGTH] = item.answer().words();
    statistics[REFERENCE_LENGTH] = nearest;
    return statistics;
  }

  @Override
  public Map<TextMetric, Double> scores(double[] sums) {
    Map<TextMetric, Double> scores = new EnumMap<>(TextMetric.class);
    String name = variant == Variant.COCO ? "BLEU_" : "HF_BLEU_";
    double brevity = Math.min(1, Math.exp(1 - 1 / ratio(sums[LENGTH], sums[REFERENCE_LENGTH])));
    double product = 1;
    for (int length = 1; length <= LONGEST; length++) {
      product *= ratio(sums[length - 1], sums[LONGEST + length - 1]);
      scores.put(TextMetric.valueOf(name + length), brevity * Math.pow(product, 1.0 / length));
    }
    return scores;
  }

  private double ratio(double part, double whole) {
    if (variant == Variant.COCO) {
      return (part + 1e-15) / (whole + 1e-9);
    }
    return part == 0 ? 0 : part / whole;
  }

  /** A phrase counts no more often than some one reference has it. */
  private static int found(Item<Phrases> item, int length) {
    long[] written = item.answer().ofLength(length);
    boolean[] found = new boolean[written.length];
    int count = 0;
    for (Phrases reference : item.references()) {
      long[] known = reference.ofLength(length);
      for (int w = 0, k = 0; w < written.length && k < known.length; ) {
        int order = Long.compare(written[w], known[k]);
        if (order == 0 && !found[w]) {
          found[w] = true;
          count++;
        }
        w += order <= 0 ? 1 : 0;
        k += order >= 0 ? 1 : 0;
      }
    }
    return count;
  }
}
