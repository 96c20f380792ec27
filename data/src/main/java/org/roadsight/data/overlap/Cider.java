package org.roadsight.data.overlap;

import static org.roadsight.data.overlap.Phrases.LONGEST;

import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** CIDEr-D (Vedantam et al., 2015), which is what tables call CIDEr. */
final class Cider implements Measure {
  private static final double LENGTH_SIGMA = 6;

  private final List<Item<Phrases>> items;

  /** For each length, the number of items whose references have a phrase. */
  private final List<Long2IntMap> spread;

  /** The weight of a phrase, by its spread. */
  private final double[] rarity;

  Cider(List<Item<Phrases>> items) {
    this.items = items;
    this.spread = IntStream.rangeClosed(1, LONGEST).parallel().mapToObj(this::spread).toList();
    this.rarity = new double[items.size() + 1];
    Arrays.setAll(rarity, count -> Math.log(items.size()) - Math.log(Math.max(1, count)));
  }

  @Override
  public int width() {
    return 2;
  }

  @Override
  public double[] statistics(int answer) {
    Item<Phrases> item = items.get(answer);
    double sum = 0;
    for (int length = 1; length <= LONGEST; length++) {
      var written = new Weights(item.answer(), length);
      for (Phrases reference : item.references()) {
        double gap = item.answer().ofLength(2).length - reference.ofLength(2).length;
        sum +=
            written.similarity(new Weights(reference, length))
                * Math.exp(-gap * gap / (2 * LENGTH_SIGMA * LENGTH_SIGMA));
      }
    }
    return new double[] {10 * sum / LONGEST / item.references().size(), 1};
  }

  @Override
  public Map<TextMetric, Double> scores(double[] sums) {
    return Map.of(TextMetric.CIDER, sums[0] / sums[1]);
  }

  private Long2IntMap spread(int length) {
    var spread = new Long2IntOpenHashMap();
    for (Item<Phrases> item : items) {
      List<Phrases> references = item.references();
      for (int index = 0; index < references.size(); index++) {
        long[] phrases = references.get(index).ofLength(length);
        for (int at = 0; at < phrases.length; at++) {
          boolean counted = at > 0 && phrases[at - 1] == phrases[at];
          for (int earlier = 0; earlier < index && !counted; earlier++) {
            counted =
                Arrays.binarySearch(references.get(earlier).ofLength(length), phrases[at]) >= 0;
          }
          if (!counted) {
            spread.addTo(phrases[at], 1);
          }
        }
      }
    }
    return spread;
  }

  /**
   * A text's phrases of one length. A phrase's count times its rarity stands at its first place.
   */
  private final class Weights {
    private final long[] phrases;
    private final double[] weights;
    private final double norm;

    Weights(Phrases text, int length) {
      phrases = text.ofLength(length);
      weights = new double[phrases.length];
      Long2IntMap counts = spread.get(length - 1);
      double squares = 0;
      for (int first = 0, end = 0; first < phrases.length; first = end) {
        while (end < phrases.length && phrases[end] == phrases[first]) {
          end++;
        }
        weights[first] = (end - first) * rarity[counts.get(phrases[first])];
        squares += weights[first] * weights[first];
      }
      norm = Math.sqrt(squares);
    }

    /** The cosine, except that saying a phrase more often than the reference earns nothing. */
    double similarity(Weights reference) {
      double sum = 0;
      for (int own = 0, other = 0; own < phrases.length && other < reference.phrases.length; ) {
        int order = Long.compare(phrases[own], reference.phrases[other]);
        if (order == 0) {
          sum += Math.min(weights[own], reference.weights[other]) * reference.weights[other];
        }
        own += order <= 0 ? 1 : 0;
        other += order >= 0 ? 1 : 0;
      }
      return sum == 0 ? 0 : sum / (norm * reference.norm);
    }
  }
}
