package org.roadsight.jobs.train;

import static java.util.stream.Collectors.joining;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.progress.Progress;
import org.roadsight.engine.loading.BaseModel;
import org.roadsight.jobs.models.Recipe;
import org.roadsight.jobs.models.TrainingRun.Plan;
import org.roadsight.jobs.models.TrainingRun.StagePlan;
import org.roadsight.jobs.models.TrainingRun.TooLong;

/** Checks all that a recipe would learn, counts it, and says what it found. */
final class Planner {
  private final BaseModel model;
  private final int threads;
  private final Library library;
  private final Fit fit;
  private final Progress progress;
  private final Map<Recipe.Stage, StagePlan> checked = new HashMap<>();

  Planner(BaseModel model, int threads, Library library, Fit fit, Progress progress) {
    this.model = model;
    this.threads = threads;
    this.library = library;
    this.fit = fit;
    this.progress = progress;
  }

  Plan plan(Recipe recipe) {
    List<Course> courses =
        recipe.stages().stream().map(it -> Course.of(it, library, fit.trainingFrames())).toList();
    return new Plan(
        fit.trainingFrames(),
        fit.testFrames(),
        (int) courses.stream().flatMap(Course::pictures).distinct().count(),
        courses.stream().map(it -> checked.computeIfAbsent(it.stage(), _ -> check(it))).toList(),
        model.trainingBackend().toString(),
        threads);
  }

  private StagePlan check(Course course) {
    Recipe.Stage stage = course.stage();
    var reader = new Reader(course, model);
    List<TooLong> tooLong = reader.check(progress);
    reader.leaveOut(tooLong);
    int questions = reader.questions().stream().mapToInt(count -> count).sum();
    if (questions == 0) {
      throw new RoadsightException(
          "Every question of the stage \"%s\" takes over %d tokens with its pictures and answer, so there is nothing to learn. Lower --max-pixels, or raise max_length."
              .formatted(stage.name(), reader.limit()));
    }
    int unreviewed = Math.min(questions, course.training().mapToInt(Lesson::unreviewed).sum());
    int steps = Step.all(reader.questions(), stage.training(), 0).size();
    progress.note(
        "Stage \"%s\" trains on %s (%,d questions, %,d of them from unreviewed machine labels): %,d steps on %s.",
        stage.name(),
        course.portions().stream().map(Planner::words).collect(joining(" and ")),
        questions,
        unreviewed,
        steps,
        model.trainingBackend());
    if (!tooLong.isEmpty()) {
      TooLong first = tooLong.getFirst();
      progress.note(
          "Questions left out for taking over %,d tokens: %,d, such as one of %,d about %s. The run's run.json lists them.",
          reader.limit(), tooLong.size(), first.tokens(), first.frame());
    }
    return new StagePlan(course.fingerprint(), questions, unreviewed, steps, tooLong);
  }

  private static String words(Course.Portion portion) {
    return String.format(
        Locale.ROOT,
        "%,d of %,d frames of \"%s\"",
        pictures(portion.training()),
        pictures(portion.source().training()),
        portion.data().dataset());
  }

  private static long pictures(List<Lesson> lessons) {
    return lessons.stream().flatMap(lesson -> lesson.pictures().stream()).distinct().count();
  }
}
