package org.roadsight.data.scoring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.roadsight.core.chat.Coordinates;
import org.roadsight.core.chat.Profile;
import org.roadsight.core.picture.Box;
import org.roadsight.core.picture.Size;
import org.roadsight.data.samples.Reference;
import org.roadsight.data.samples.Task;
import org.roadsight.data.scene.Taxonomy;

class ScoreboardTest {
  private static final Reference YES = new Reference.YesNo(true);

  private final List<TestQuestion> questions = new ArrayList<>();
  private final List<Attempt> answers = new ArrayList<>();

  @Test
  void equalCamerasGiveStudentsIntervalOfTheirMeans() {
    for (int camera = 0; camera < 5; camera++) {
      for (int i = 0; i < 10; i++) {
        ask(camera, Task.RECOGNITION, YES, i < 3 + camera ? "Yes." : "No.");
      }
    }
    Score score = scores().average();

    // Means 0.3 to 0.7 have variance 0.025, and t(0.975, 4) is 2.7764.
    double margin = 2.7764 * Math.sqrt(0.025 / 5);
    assertThat(score.value().orElseThrow()).isCloseTo(0.5, within(1e-12));
    assertThat(score.interval().orElseThrow().low()).isCloseTo(0.5 - margin, within(1e-4));
    assertThat(score.interval().orElseThrow().high()).isCloseTo(0.5 + margin, within(1e-4));
  }

  @Test
  void intervalHoldsTheTruthNineteenTimesInTwentyThoughCamerasDiffer() {
    var random = new Random(4);
    int held = 0;
    for (int trial = 0; trial < 1000; trial++) {
      List<Tally.Mark> marks = new ArrayList<>();
      for (int camera = 0; camera < 5; camera++) {
        double skill = 0.5 + 0.15 * random.nextGaussian();
        for (int i = 10 + random.nextInt(90); i > 0; i--) {
          var grade = new Grade.Scored(random.nextDouble() < skill ? 1 : 0);
          marks.add(new Tally.Mark(Task.RECOGNITION, List.of("camera " + camera), grade, null));
        }
      }
      Score.Interval interval = Tally.score(marks, Samples.TERMS).interval().orElseThrow();
      held += interval.low() <= 0.5 && 0.5 <= interval.high() ? 1 : 0;
    }
    assertThat(held).isBetween(925, 975);
  }

  @Test
  void intervalHoldsTheTruthThoughTriplesShareTheirCameras() {
    var random = new Random(5);
    int held = 0;
    for (int trial = 0; trial < 1000; trial++) {
      double[] ease = random.doubles(8, -0.15, 0.15).toArray();
      List<Integer> cameras = new ArrayList<>(List.of(0, 1, 2, 3, 4, 5, 6, 7));
      List<Tally.Mark> marks = new ArrayList<>();
      for (int i = 0; i < 100; i++) {
        Collections.shuffle(cameras, random);
        List<Integer> shown = cameras.subList(0, 3);
        var grade = new Grade.Scored(0.5 + shown.stream().mapToDouble(it -> ease[it]).sum());
        marks.add(
            new Tally.Mark(Task.RISK, shown.stream().map(String::valueOf).toList(), grade, null));
      }
      Score.Interval interval = Tally.score(marks, Samples.TERMS).interval().orElseThrow();
      held += interval.low() <= 0.5 && 0.5 <= interval.high() ? 1 : 0;
    }
    assertThat(held).isBetween(925, 975);
  }

  @Test
  void cameraThatIsInEveryTripleLeavesNoInterval() {
    List<Tally.Mark> marks = new ArrayList<>();
    for (int i = 0; i < 6; i++) {
      marks.add(
          new Tally.Mark(Task.RISK, List.of("a", "b" + i, "c" + i), new Grade.Scored(i % 2), null));
    }
    assertThat(Tally.score(marks, Samples.TERMS).interval()).isEmpty();
  }

  @Test
  void fourCamerasAreTooFewForAnInterval() {
    for (int i = 0; i < 400; i++) {
      ask(i % 4, Task.RECOGNITION, YES, "Yes.");
    }
    assertThat(scores().average().interval()).isEmpty();
  }

  @Test
  void eachTaskWeighsTheSameAndNoneIsShownApart() {
    ask(0, Task.RECOGNITION, YES, "a shrug");
    ask(0, Task.COUNTING, new Reference.Count(0), "0");
    ask(0, Task.COUNTING, new Reference.Count(0), "0");
    ask(0, Task.COUNTING, new Reference.Count(4), "1");
    Scores scores = scores();

    assertThat(scores.tasks().get(Task.RECOGNITION).value()).hasValue(0);
    assertThat(scores.tasks().get(Task.COUNTING).value()).hasValue(0.75);
    assertThat(scores.withoutNone().get(Task.COUNTING).value()).hasValue(0.25);
    assertThat(scores.average().value()).hasValue(0.375);
  }

  @Test
  void leftOrRightDoesNotHideMissedBoxes() {
    var box = new Reference.Boxes(List.of(new Box(0, 0, 0.1, 0.1)));
    ask(0, Task.LOCALIZATION, box, "[50,50,60,60]");
    ask(0, Task.LOCALIZATION, new Reference.Choice("left", List.of("left", "right")), "Left.");

    assertThat(scores().tasks().get(Task.LOCALIZATION).value()).hasValue(0.5);
    assertThat(scores().withoutNone().get(Task.LOCALIZATION).value()).hasValue(0);
  }

  @Test
  void leftOrRightDoesNotStandInForBoxesOfUnknownScale() {
    ask(0, Task.RECOGNITION, YES, "Yes.");
    ask(0, Task.LOCALIZATION, new Reference.Boxes(List.of(new Box(0, 0, 1, 1))), "[0,0,9,9]");
    ask(0, Task.LOCALIZATION, new Reference.Choice("left", List.of("left", "right")), "Left.");
    var unknown = new Coordinates(Profile.UNKNOWN, new Size(9, 9));
    answers.replaceAll(it -> new Answer(((Answer) it).text(), false, unknown));

    assertThat(scores().tasks().get(Task.RECOGNITION).value()).hasValue(1);
    assertThat(scores().tasks().get(Task.LOCALIZATION).value()).isEmpty();
    assertThat(scores().average().value()).isEmpty();
  }

  @Test
  void freeTextIsUnscoredAndNoAverageHidesThat() {
    ask(0, Task.RECOGNITION, YES, "Yes.");
    ask(0, Task.REASONING, new Reference.Text("A truck overturned."), "A crash.");

    assertThat(scores().tasks().get(Task.REASONING).unscored()).isEqualTo(1);
    assertThat(scores().average().value()).isEmpty();
  }

  @Test
  void gainIsPairedSoThatDifferencesAmongCamerasCancel() {
    List<Answer> better = new ArrayList<>();
    for (int camera = 0; camera < 5; camera++) {
      for (int i = 0; i < 10; i++) {
        ask(camera, Task.RECOGNITION, YES, i < 2 * camera ? "Yes." : "No.");
        better.add(new Answer(i <= 2 * camera ? "Yes." : "No.", false, Coordinates.PERCENT));
      }
    }
    Scoreboard board = board(new Entrant("better", Role.TUNED, Exposure.IN_DOMAIN, better));
    Score gain = board.gain("better", "model").difference().average();

    assertThat(gain.interval().orElseThrow().low()).isCloseTo(0.1, within(1e-9));
    assertThat(gain.interval().orElseThrow().high()).isCloseTo(0.1, within(1e-9));
  }

  @Test
  void failureAndAReplyThatRanOutWhileReasoningAreUnscoredButSilenceIsWrong() {
    for (String reply : List.of("Yes.", "", "", "")) {
      ask(0, Task.RECOGNITION, YES, reply);
    }
    answers.set(2, new Attempt.Failed("HTTP 429"));
    answers.set(3, new Answer("", true, Coordinates.PERCENT));

    assertThat(scores().average())
        .extracting(it -> it.value().orElseThrow(), Score::n, Score::unscored)
        .containsExactly(0.5, 2, 2);
  }

  private void ask(int camera, Task task, Reference truth, String reply) {
    questions.add(new TestQuestion(Samples.of(task, "car", truth), "camera " + camera, "source"));
    answers.add(new Answer(reply, false, Coordinates.PERCENT));
  }

  private Scoreboard board(Entrant... others) {
    var model = new Entrant("model", Role.UNTUNED, Exposure.ZERO_SHOT, answers);
    return new Scoreboard(
        questions, Lists.asList(model, others), Taxonomy.standard(), Marking.DEFAULT);
  }

  private Scores scores() {
    return board().results().getLast().overall();
  }
}
