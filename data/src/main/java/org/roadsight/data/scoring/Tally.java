package org.roadsight.data.scoring;

import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.roadsight.data.samples.Task;

/**
 * Turns marks into one score. A mean is a ratio of sums, and so is F1. So each task, or each class
 * of a task that is scored by F1, is a pool with a top and a bottom.
 */
final class Tally {
  /** One answer's grade, and in a comparison that of the baseline. */
  record Mark(Task task, List<String> cameras, Grade grade, @Nullable Grade baseline) {
    boolean isScored() {
      return !(grade instanceof Grade.Unscored || baseline instanceof Grade.Unscored);
    }
  }

  /** The kind is null for a mean. */
  private record Pool(Task task, @Nullable String kind) {}

  // A pool's sums: the model's top and bottom, the baseline's, and how many answers there are.
  private static final int MODEL = 0;
  private static final int BASELINE = 2;
  private static final int ANSWERS = 4;
  private static final int WIDTH = 5;

  private final Terms terms;
  private final boolean paired;
  private final List<Pool> pools = new ArrayList<>();
  private final Map<Task, List<Integer>> starts = new EnumMap<>(Task.class);

  private Tally(Terms terms, boolean paired) {
    this.terms = terms;
    this.paired = paired;
  }

  /** It has no value if a whole task is unscored, since that of the others would hide it. */
  static Score score(List<Mark> marks, Terms terms) {
    return new Tally(terms, marks.getFirst().baseline() != null).of(marks);
  }

  private Score of(List<Mark> marks) {
    Set<Task> asked = EnumSet.noneOf(Task.class);
    marks.forEach(mark -> asked.add(mark.task()));
    List<Mark> scored = marks.stream().filter(Mark::isScored).toList();
    int[] places = scored.stream().mapToInt(this::start).toArray();
    int unscored = marks.size() - scored.size();
    if (!starts.keySet().equals(asked)) {
      return new Score(OptionalDouble.empty(), Optional.empty(), scored.size(), unscored);
    }
    var clusters = new Clusters(WIDTH * pools.size());
    for (int index = 0; index < places.length; index++) {
      Mark mark = scored.get(index);
      double[] sums = clusters.of(mark.cameras());
      add(sums, places[index] + MODEL, mark.grade());
      add(sums, places[index] + BASELINE, mark.baseline());
      sums[places[index] + ANSWERS]++;
    }
    double value = estimate(clusters.total())[0];
    return new Score(OptionalDouble.of(value), interval(clusters, value), scored.size(), unscored);
  }

  private int start(Mark mark) {
    var pool = new Pool(mark.task(), mark.grade() instanceof Grade.Matched it ? it.kind() : null);
    int index = pools.indexOf(pool);
    if (index < 0) {
      index = pools.size();
      pools.add(pool);
      starts.computeIfAbsent(mark.task(), _ -> new ArrayList<>()).add(WIDTH * index);
    }
    return WIDTH * index;
  }

  private static void add(double[] sums, int at, @Nullable Grade grade) {
    if (grade instanceof Grade.Scored(double value)) {
      sums[at] += value;
      sums[at + 1]++;
    } else if (grade instanceof Grade.Matched matched) {
      sums[at] += 2 * matched.found();
      sums[at + 1] += matched.boxes();
    }
  }

  private Optional<Score.Interval> interval(Clusters clusters, double value) {
    Collection<double[]> cameras = clusters.each();
    for (List<Integer> task : starts.values()) {
      if (cameras.stream().filter(it -> sum(it, task, ANSWERS) > 0).count()
          < Score.FEWEST_CLUSTERS) {
        return Optional.empty();
      }
    }
    Optional<double[]> margins =
        pools.stream().anyMatch(pool -> pool.kind() != null)
            ? Optional.of(clusters.bootstrap(this::estimate))
            : clusters.jackknife(this::estimate);
    double range = terms.highest() - terms.lowest();
    return margins.map(
        margin ->
            paired
                ? Score.Interval.around(value, margin[0], -range, range)
                : Score.Interval.around(value, margin[0], terms.lowest(), terms.highest()));
  }

  private double[] estimate(double[] sums) {
    return new double[] {average(sums, MODEL) - (paired ? average(sums, BASELINE) : 0)};
  }

  private double average(double[] sums, int side) {
    double total = 0;
    double weights = 0;
    for (List<Integer> task : starts.values()) {
      double answers = sum(sums, task, ANSWERS);
      double weight = terms.weighsQuestionsAlike() ? answers : 1;
      total += weight * (answers == 0 ? Double.NaN : meanOfPools(sums, task, side));
      weights += weight;
    }
    return total / weights;
  }

  /** A class with no box at all has no F1. LTD's script gives it 0. */
  private double meanOfPools(double[] sums, List<Integer> task, int side) {
    double total = 0;
    int counted = 0;
    for (int start : task) {
      double bottom = sums[start + side + 1];
      if (bottom > 0) {
        total += sums[start + side] / bottom;
        counted++;
      } else if (terms.rules() == Rules.AUTHORS && sums[start + ANSWERS] > 0) {
        counted++;
      }
    }
    return counted == 0 ? 1 : total / counted;
  }

  private static double sum(double[] sums, List<Integer> starts, int offset) {
    double sum = 0;
    for (int start : starts) {
      sum += sums[start + offset];
    }
    return sum;
  }
}
