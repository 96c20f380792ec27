package org.roadsight.jobs.train;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.roadsight.jobs.models.Recipe;
import org.roadsight.jobs.models.TrainingRun;

/** The lessons of one stage, chosen but not yet read. */
record Course(Recipe.Stage stage, List<Portion> portions) {
  /**
   * In a run that is cut down, a replayed dataset gets this share of the frames that another does.
   * UniVLT replays 3,000 samples of each beside 11,600 new ones.
   */
  private static final double REPLAYED = 0.25;

  /** So many frames are learnt for each that validates, which keeps its cost to a few percent. */
  private static final int LEARNT_PER_VALIDATED = 16;

  /** What it takes from one entry of its data. */
  record Portion(
      Recipe.Data data, Lessons source, List<Lesson> training, List<Lesson> validation) {}

  /** With up to so many frames of each dataset. A lesson of three pictures counts as three. */
  static Course of(Recipe.Stage stage, Library library, int mostFrames) {
    List<Portion> portions = new ArrayList<>();
    for (Recipe.Data data : stage.data()) {
      Lessons source = library.lessons(data);
      List<Lesson> training =
          first(
              source.training(),
              data.questions() == null ? mostFrames : (int) Math.ceil(REPLAYED * mostFrames),
              requireNonNullElse(data.questions(), Integer.MAX_VALUE));
      int validated =
          Math.min(
              stage.training().validationFrames(),
              Math.ceilDiv(training.size(), LEARNT_PER_VALIDATED));
      portions.add(
          new Portion(
              data, source, training, source.validation().stream().limit(validated).toList()));
    }
    return new Course(stage, portions);
  }

  /** That of a planned run. */
  static Course of(TrainingRun run, int stage, Library library) {
    return of(run.order().recipe().stages().get(stage), library, run.plan().mostFrames());
  }

  /** Whether the library still gives every stage the lessons with which the run was planned. */
  static boolean areAsPlanned(TrainingRun run, Library library) {
    List<TrainingRun.StagePlan> plans = run.plan().stages();
    return IntStream.range(0, plans.size())
        .allMatch(i -> of(run, i, library).fingerprint().equals(plans.get(i).lessons()));
  }

  String fingerprint() {
    Hasher hasher = Hashing.sha256().newHasher();
    Stream.concat(training(), validation())
        .forEach(it -> hasher.putString(it.id(), UTF_8).putInt(it.questions()));
    return hasher.hash().toString();
  }

  Stream<Lesson> training() {
    return portions.stream().flatMap(portion -> portion.training().stream());
  }

  Stream<Lesson> validation() {
    return portions.stream().flatMap(portion -> portion.validation().stream());
  }

  /** The pixel hashes of what it learns. */
  Stream<String> pictures() {
    return training().flatMap(lesson -> lesson.pictures().stream());
  }

  /** Never none. */
  private static List<Lesson> first(List<Lesson> lessons, int mostFrames, int mostQuestions) {
    List<Lesson> taken = new ArrayList<>();
    long frames = 0;
    int questions = 0;
    for (Lesson lesson : lessons) {
      frames += lesson.pictures().size();
      if (questions == mostQuestions || (frames > mostFrames && !taken.isEmpty())) {
        break;
      }
      taken.add(lesson.upTo(mostQuestions - questions));
      questions += taken.getLast().questions();
    }
    return taken;
  }
}
