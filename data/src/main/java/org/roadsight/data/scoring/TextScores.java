package org.roadsight.data.scoring;

import static com.google.common.collect.ImmutableMap.toImmutableMap;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.primitives.Doubles;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.roadsight.data.overlap.Meteor;
import org.roadsight.data.overlap.Overlap;
import org.roadsight.data.overlap.TextMetric;
import org.roadsight.data.samples.Task;

/** The text metrics of a model's open answers, task by task. A missing answer is an empty one. */
final class TextScores {
  private record Item(TestQuestion question, Attempt attempt) {}

  private TextScores() {}

  static Map<Task, Map<TextMetric, Score>> of(
      List<TestQuestion> questions, List<? extends Attempt> attempts, Meteor meteor) {
    Map<Task, List<Item>> tasks =
        IntStream.range(0, questions.size())
            .filter(index -> !questions.get(index).sample().reference().texts().isEmpty())
            .mapToObj(index -> new Item(questions.get(index), attempts.get(index)))
            .collect(
                groupingBy(
                    it -> it.question().sample().task(),
                    () -> new EnumMap<>(Task.class),
                    toList()));
    return tasks.entrySet().parallelStream()
        .collect(toImmutableMap(Map.Entry::getKey, task -> scores(task.getValue(), meteor)));
  }

  private static Map<TextMetric, Score> scores(List<Item> all, Meteor meteor) {
    List<Item> items =
        all.stream().filter(it -> !(it.attempt() instanceof Attempt.Failed)).toList();
    int unscored = all.size() - items.size();
    if (items.isEmpty()) {
      var none = new Score(OptionalDouble.empty(), Optional.empty(), 0, unscored);
      return Maps.toMap(List.of(TextMetric.values()), _ -> none);
    }
    Overlap overlap =
        Overlap.of(
            Lists.transform(items, it -> it.attempt().text()),
            Lists.transform(items, it -> it.question().sample().reference().texts()),
            meteor);
    var clusters = new Clusters(overlap.statistics(0).length);
    for (int index = 0; index < items.size(); index++) {
      Clusters.add(
          clusters.of(items.get(index).question().cameras()), overlap.statistics(index), 1);
    }
    Optional<double[]> margins =
        Optional.of(clusters)
            .filter(it -> it.each().size() >= Score.FEWEST_CLUSTERS)
            .flatMap(it -> it.jackknife(sums -> Doubles.toArray(overlap.scores(sums).values())));
    Map<TextMetric, Score> scores = new EnumMap<>(TextMetric.class);
    overlap
        .scores(clusters.total())
        .forEach(
            (metric, value) -> {
              int place = scores.size();
              Optional<Score.Interval> interval =
                  margins.map(it -> interval(metric, value, it[place]));
              scores.put(
                  metric, new Score(OptionalDouble.of(value), interval, items.size(), unscored));
            });
    return scores;
  }

  private static Score.Interval interval(TextMetric metric, double value, double margin) {
    return Score.Interval.around(value, margin, 0, metric == TextMetric.CIDER ? 10 : 1);
  }
}
