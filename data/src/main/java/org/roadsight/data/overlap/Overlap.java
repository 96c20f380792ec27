package org.roadsight.data.overlap;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.Streams;
import com.google.common.primitives.Doubles;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ForkJoinTask;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.roadsight.core.RoadsightException;

/**
 * All text metrics of a set of answers.
 *
 * <p>Scores follow from sums of {@link #statistics}, so resampling needs no second look at the
 * text. CIDEr always weighs a phrase by how rare it is in the whole set.
 */
public final class Overlap {
  /** Aligning two texts can take the product of their lengths. This is some 5,000 words. */
  private static final int MOST_CHARACTERS = 30_000;

  private final List<Measure> measures;

  /** By measure, then by answer. */
  private final List<List<double[]>> statistics;

  private Overlap(List<Measure> measures, List<List<double[]>> statistics) {
    this.measures = measures;
    this.statistics = statistics;
  }

  /** Takes at least one answer, and at least one reference for each. */
  public static Overlap of(List<String> answers, List<List<String>> references, Meteor meteor) {
    checkArgument(!answers.isEmpty() && answers.size() == references.size(), "unequal lists");
    checkArgument(references.stream().noneMatch(List::isEmpty), "an answer has no reference");
    List<Item<String>> written =
        Streams.zip(answers.stream(), references.stream(), Item<String>::new).toList();
    for (int index = 0; index < written.size(); index++) {
      if (written.get(index).texts().anyMatch(it -> it.length() > MOST_CHARACTERS)) {
        throw new RoadsightException(
            "Answer %d or a reference of it is over the limit of %d characters for text metrics. Check that the file holds one answer at a time."
                .formatted(index + 1, MOST_CHARACTERS));
      }
    }
    List<Item<String>> tokenised = Item.map(written, new PennTokens()::of);
    // Reading Meteor's tables keeps one core busy for seconds.
    var matching =
        ForkJoinTask.adapt(
                () -> new MeteorMeasure(meteor.tokenised() ? tokenised : written, meteor.tables()))
            .fork();
    List<Item<Phrases>> phrases = Item.map(tokenised, Phrases::of);
    List<Supplier<Measure>> makers =
        List.of(
            () -> new Bleu(Bleu.Variant.COCO, phrases::get),
            () ->
                new Bleu(
                    Bleu.Variant.HUGGING_FACE,
                    index -> written.get(index).map(text -> Phrases.of(WmtTokens.of(text)))),
            () -> new Rouge(tokenised),
            () -> new Cider(phrases),
            matching::join);
    List<Measure> measures = new ArrayList<>();
    List<List<double[]>> statistics = new ArrayList<>();
    for (Supplier<Measure> maker : makers) {
      measures.add(maker.get());
      statistics.add(
          IntStream.range(0, answers.size())
              .parallel()
              .mapToObj(measures.getLast()::statistics)
              .toList());
    }
    return new Overlap(measures, statistics);
  }

  /** Of all the answers. */
  public Map<TextMetric, Double> scores() {
    double[] sums = statistics(0);
    for (int answer = 1; answer < statistics.getFirst().size(); answer++) {
      double[] own = statistics(answer);
      Arrays.setAll(sums, index -> sums[index] + own[index]);
    }
    return scores(sums);
  }

  /** Of one answer, by its place in the list. */
  public double[] statistics(int answer) {
    return Doubles.concat(statistics.stream().map(it -> it.get(answer)).toArray(double[][]::new));
  }

  /** Of the answers whose statistics add up to these. */
  public Map<TextMetric, Double> scores(double[] sums) {
    Map<TextMetric, Double> scores = new EnumMap<>(TextMetric.class);
    int start = 0;
    for (Measure measure : measures) {
      scores.putAll(measure.scores(Arrays.copyOfRange(sums, start, start + measure.width())));
      start += measure.width();
    }
    return scores;
  }
}
