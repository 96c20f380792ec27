package org.roadsight.jobs.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.roadsight.data.samples.Task;
import org.roadsight.data.scoring.Score;
import org.roadsight.data.scoring.Scores;
import org.roadsight.data.scoring.Selection;

/** The questions of one task, with or without those whose answer is "there is none". */
record Slice(Task task, boolean withoutNone) {
  /** Those that have questions, each task followed by its harder part. */
  static List<Slice> in(Scores scores) {
    List<Slice> slices = new ArrayList<>();
    for (Task task : scores.tasks().keySet()) {
      slices.add(new Slice(task, false));
      if (scores.withoutNone().containsKey(task)) {
        slices.add(new Slice(task, true));
      }
    }
    return slices;
  }

  Selection selection() {
    return new Selection(task, withoutNone, null, null, null);
  }

  Optional<Score> of(Scores scores) {
    return Optional.ofNullable((withoutNone ? scores.withoutNone() : scores.tasks()).get(task));
  }

  /** NaN, which is neither above nor below anything, when no answer was scored. */
  double value(Scores scores) {
    return of(scores).map(score -> score.value().orElse(Double.NaN)).orElse(Double.NaN);
  }

  /** For a sentence, where the tables' "without none" is not yet explained. */
  String phrase() {
    return withoutNone
        ? task.key() + " when there is something to " + verb()
        : Words.inSentence(task);
  }

  String verb() {
    return task == Task.COUNTING ? "count" : "locate";
  }

  String name() {
    return Words.task(task) + (withoutNone ? " without “none”" : "");
  }
}
