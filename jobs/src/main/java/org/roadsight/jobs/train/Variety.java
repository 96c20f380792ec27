package org.roadsight.jobs.train;

import static java.util.Comparator.comparingDouble;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import org.roadsight.data.samples.Task;

/** Orders lessons so that a run which has time for only the first few still meets every task. */
final class Variety {
  private Variety() {}

  /**
   * The first lesson of each task leads. After those, lessons of one picture and of several come in
   * the proportion of the whole, each kind in its own order.
   */
  static List<Lesson> first(List<Lesson> lessons) {
    Set<Task> met = EnumSet.noneOf(Task.class);
    List<Lesson> ordered = new ArrayList<>();
    List<Lesson> rest = new ArrayList<>();
    for (Lesson lesson : inProportion(lessons)) {
      (met.addAll(lesson.tasks()) ? ordered : rest).add(lesson);
    }
    ordered.addAll(rest);
    return ordered;
  }

  private static List<Lesson> inProportion(List<Lesson> lessons) {
    record Placed(double place, Lesson lesson) {}
    List<Placed> placed = new ArrayList<>();
    var kinds =
        lessons.stream().collect(groupingBy(it -> it.pictures().size(), TreeMap::new, toList()));
    for (List<Lesson> kind : kinds.values()) {
      for (int i = 0; i < kind.size(); i++) {
        placed.add(new Placed((double) i / kind.size(), kind.get(i)));
      }
    }
    return placed.stream().sorted(comparingDouble(Placed::place)).map(Placed::lesson).toList();
  }
}
