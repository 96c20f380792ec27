package org.roadsight.app.console.runs;

import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import org.roadsight.app.console.kit.Phrases;
import org.roadsight.app.console.kit.Visit;
import org.roadsight.jobs.background.RunWatch;
import org.roadsight.jobs.report.Training;

/** A training run in words, with the report's facts and curve. */
record RunView(RunWatch watch) {
  private static final int MOST_MEASURES = 6;

  record Measure(String step, String loss) {}

  String name() {
    return watch.run().name();
  }

  String address() {
    return "/runs/training/" + Visit.encoded(name());
  }

  boolean live() {
    return watch.isTraining();
  }

  boolean finished() {
    return watch.run().isFinished();
  }

  String state() {
    return finished() ? "finished" : live() ? "training" : "unfinished";
  }

  /** A CSS class. */
  String tone() {
    return finished() ? "good" : live() ? "info" : "unsure";
  }

  String steps() {
    return Phrases.number(watch.losses().size())
        + " of "
        + Phrases.number(watch.run().plan().steps())
        + " steps";
  }

  Training training() {
    return Training.of(watch.run(), watch.losses());
  }

  /** The latest few. */
  List<Measure> validation() {
    SortedMap<Integer, Double> all = watch.validation();
    return all.entrySet().stream()
        .skip(Math.max(0, all.size() - MOST_MEASURES))
        .map(
            it ->
                new Measure(
                    Phrases.number(it.getKey()), String.format(Locale.ROOT, "%.3f", it.getValue())))
        .toList();
  }
}
