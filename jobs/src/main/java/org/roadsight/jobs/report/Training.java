package org.roadsight.jobs.report;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.Locale;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.roadsight.jobs.models.TrainingRun;

/** What a run trained on, and how its loss fell. */
public record Training(String name, List<Fact> facts, @Nullable Curve curve) {
  public record Fact(String term, String value) {}

  /** The points span 100 units each way, from the first step to the last and from top down to 0. */
  public record Curve(String points, String top, String middle, String lastStep, String summary) {
    private static final int MOST_POINTS = 200;

    static Curve of(List<Double> losses) {
      int stride = Math.ceilDiv(losses.size(), MOST_POINTS);
      double[] means =
          Lists.partition(losses, stride).stream()
              .mapToDouble(part -> part.stream().mapToDouble(loss -> loss).average().orElseThrow())
              .toArray();
      double highest = DoubleStream.of(means).filter(Double::isFinite).max().orElse(0);
      double top = Math.max(0.2, Math.ceil(5 * highest) / 5);
      String points =
          IntStream.range(0, means.length)
              .filter(i -> Double.isFinite(means[i]))
              .mapToObj(
                  i ->
                      String.format(
                          Locale.ROOT,
                          "%.2f,%.2f",
                          100.0 * i / (means.length - 1),
                          100 * (1 - means[i] / top)))
              .collect(joining(" "));
      String summary =
          "Training loss, from %s to %s%s."
              .formatted(
                  Words.score(means[0]),
                  Words.score(means[means.length - 1]),
                  stride == 1 ? "" : ", as means of " + stride + " steps");
      return new Curve(
          points, Words.score(top), Words.score(top / 2), Words.number(losses.size()), summary);
    }
  }

  static Training of(TrainingRun run) {
    return of(run, run.losses());
  }

  /** With the losses so far, for a run that may not have ended. */
  public static Training of(TrainingRun run, List<Double> losses) {
    long seconds = Math.round(run.seconds());
    List<Fact> facts =
        List.of(
            new Fact("Base model", run.order().baseModel()),
            new Fact("Dataset", run.order().dataset()),
            new Fact("Frames", Words.number(run.plan().frames())),
            new Fact("Questions", Words.number(run.plan().questions())),
            new Fact(
                "Unreviewed",
                Words.count(run.plan().unreviewed(), "question") + " from machine labels"),
            new Fact("Recipe", run.order().recipe().name()),
            new Fact("Steps", Words.number(run.plan().steps())),
            new Fact(
                "Time",
                seconds / 60
                    + " min "
                    + seconds % 60
                    + " s"
                    + (run.isFinished() ? "" : " until its last checkpoint")));
    return new Training(run.name(), facts, losses.size() < 2 ? null : Curve.of(losses));
  }
}
