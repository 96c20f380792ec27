package org.roadsight.data.scoring;

import static com.google.common.collect.ImmutableSortedMap.toImmutableSortedMap;
import static java.util.Comparator.naturalOrder;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import com.google.common.collect.Streams;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.roadsight.data.samples.Reference;
import org.roadsight.data.samples.Sample;
import org.roadsight.data.samples.Task;
import org.roadsight.data.scoring.Tally.Mark;

/** One model's grades, or two models' grades in pairs, question by question. */
record Marks(List<Entry> entries, Terms terms) {
  /** A question counts in the tables without "none" only if it has a mark for them. */
  record Entry(TestQuestion question, Mark mark, @Nullable Mark withoutNone) {
    static Entry of(TestQuestion question, Grade grade, Grade gradeWithoutNone) {
      Task task = question.sample().task();
      return new Entry(
          question,
          new Mark(task, question.cameras(), grade, null),
          hasSomethingToFind(question.sample())
              ? new Mark(task, question.cameras(), gradeWithoutNone, null)
              : null);
    }

    private Entry against(Entry other) {
      return new Entry(
          question,
          pair(mark, other.mark),
          withoutNone == null || other.withoutNone == null
              ? null
              : pair(withoutNone, other.withoutNone));
    }

    private static Mark pair(Mark own, Mark other) {
      return new Mark(own.task(), own.cameras(), own.grade(), other.grade());
    }
  }

  /**
   * "Left or right?" is left out too: a coin scores 0.5, which would hide an IoU of 0. F1 gives
   * nothing for a right "none" anyway.
   */
  static boolean hasSomethingToFind(Sample sample) {
    Reference reference = sample.reference();
    return (reference instanceof Reference.Count || reference instanceof Reference.Boxes)
        && sample.task() != Task.GROUNDING
        && !reference.saysNone();
  }

  Marks minus(Marks baseline) {
    return new Marks(
        Streams.zip(entries.stream(), baseline.entries.stream(), Entry::against).toList(), terms);
  }

  Scores scores() {
    List<Mark> all = entries.stream().map(Entry::mark).toList();
    List<Mark> some = entries.stream().map(Entry::withoutNone).filter(Objects::nonNull).toList();
    return new Scores(Tally.score(all, terms), byTask(all), byTask(some));
  }

  SortedMap<String, Scores> scoresBy(Function<TestQuestion, String> group) {
    Map<String, List<Entry>> groups =
        entries.stream().collect(groupingBy(entry -> group.apply(entry.question())));
    return groups.entrySet().parallelStream()
        .collect(
            toImmutableSortedMap(
                naturalOrder(), Map.Entry::getKey, it -> new Marks(it.getValue(), terms).scores()));
  }

  private Map<Task, Score> byTask(List<Mark> marks) {
    Map<Task, List<Mark>> tasks =
        marks.stream().collect(groupingBy(Mark::task, () -> new EnumMap<>(Task.class), toList()));
    return ImmutableMap.copyOf(Maps.transformValues(tasks, some -> Tally.score(some, terms)));
  }
}
