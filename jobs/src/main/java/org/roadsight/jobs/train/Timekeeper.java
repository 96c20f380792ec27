package org.roadsight.jobs.train;

import static java.util.Comparator.comparingLong;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.roadsight.core.progress.Progress;
import org.roadsight.jobs.models.Recipe;

/** Turns minutes into counts of frames. */
record Timekeeper(TimeTrial trial, Library library, Progress progress) {
  /** Kept back for loading models, writing the report, and a machine that slows down. */
  private static final double RESERVE = 0.06;

  /** For recipes that are trained together, and so share the stages with which they begin. */
  Fit fit(List<Recipe> recipes, int mostFrames, Scoring scoring, double minutes, Instant start) {
    List<Recipe.Stage> stages =
        recipes.stream()
            .map(Recipe::stages)
            .flatMap(all -> IntStream.rangeClosed(1, all.size()).mapToObj(n -> all.subList(0, n)))
            .distinct()
            .map(List::getLast)
            .toList();
    IntFunction<List<Course>> courses =
        frames -> stages.stream().map(stage -> Course.of(stage, library, frames)).toList();
    Lessons fullest =
        stages.stream()
            .flatMap(stage -> stage.data().stream())
            .map(library::lessons)
            .max(comparingLong(it -> it.training().stream().mapToLong(Lesson::questions).sum()))
            .orElseThrow();

    progress.note("Timing this machine.");
    Pace pace = trial.measure(fullest, stages.getLast().training().lora());
    double seconds =
        60 * minutes * (1 - RESERVE) - Duration.between(start, Instant.now()).toSeconds();
    List<Lesson> usual = fullest.training();
    progress.note(
        "A frame takes %.1f s to prepare and %.1f s to learn from, with %d:%02d left to spend.",
        pace.preparing(),
        usual.stream().mapToDouble(pace::learning).average().orElseThrow(),
        (int) Math.max(seconds, 0) / 60,
        (int) Math.max(seconds, 0) % 60);
    double testFrame =
        usual.stream()
            .mapToDouble(it -> pace.scoring(it, scoring.models()))
            .average()
            .orElseThrow();
    return new Fit(mostFrames, scoring.allFrames())
        .within(
            seconds,
            frames -> pace.training(courses.apply(frames)),
            frames -> testFrame * scoring.frames(frames),
            scoring.fewestFrames());
  }
}
