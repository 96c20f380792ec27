package org.roadsight.data.scoring;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.roadsight.core.picture.Box;
import org.roadsight.data.published.MitsQuestions;
import org.roadsight.data.samples.Reference;
import org.roadsight.data.samples.Reference.Boxes;
import org.roadsight.data.samples.Reference.Count;
import org.roadsight.data.samples.Sample;
import org.roadsight.data.samples.Task;
import org.roadsight.data.scene.Provenance;

class BlindTest {
  @Test
  void publishedNoIsSaidInItsCommonestWords() {
    List<Sample> training =
        Stream.of("No.", "There is no bus.", "There is no bus.", "Yes.")
            .map(it -> MitsQuestions.sample("1", "1.jpg", Task.RECOGNITION, "Is there a bus?", it))
            .toList();
    Entrant blind =
        new Blind(training.stream()).sit(List.of(new TestQuestion(training.getLast(), "", "")));
    assertThat(blind.attempts().getFirst().text()).isEqualTo("There is no bus.");
  }

  @Test
  void noConstantCountScoresBetter() {
    var random = new Random(3);
    for (int round = 0; round < 50; round++) {
      List<Sample> training = random.ints(30, 0, 12).mapToObj(n -> count("car", n)).toList();
      double own = total(training, new Blind(training.stream()).answer(training.getFirst()));
      for (int other = 0; other < 25; other++) {
        assertThat(own).isGreaterThanOrEqualTo(total(training, new Count(other)) - 1e-9);
      }
    }
  }

  @Test
  void eachClassHasItsOwnAnswerAndAnotherWithoutNone() {
    var blind =
        new Blind(Stream.of(count("car", 5), count("bus", 0), count("bus", 0), count("bus", 2)));

    assertThat(blind.answer(count("car", 1))).isEqualTo(new Count(5));
    assertThat(blind.answer(count("bus", 1))).isEqualTo(new Count(0));
    assertThat(blind.answerWithoutNone(count("bus", 1))).isEqualTo(new Count(2));
    assertThat(blind.answer(count("van", 1))).isEqualTo(new Count(0));
  }

  @Test
  void findsABoxThatBeatsEveryBoxItWasShown() {
    // Four boxes, each the middle square with an arm: 1/2 with one another, 2/3 with the square.
    List<Sample> training =
        Stream.of(
                new Box(0.14, 0.3, 0.62, 0.62),
                new Box(0.3, 0.14, 0.62, 0.62),
                new Box(0.3, 0.3, 0.78, 0.62),
                new Box(0.3, 0.3, 0.62, 0.78))
            .map(box -> Samples.of(Task.LOCALIZATION, "car", new Boxes(List.of(box))))
            .toList();

    assertThat(total(training, new Blind(training.stream()).answer(training.getFirst())))
        .isGreaterThan(4 * 2 / 3.0 - 1e-9);
  }

  @Test
  void writtenQuestionThatIsNewGetsTheWritersUsualAnswer() {
    var blind =
        new Blind(
            Stream.of(written("bridge", true), written("trees", true), written("tunnel", false)));

    assertThat(blind.answer(written("lamps", false))).isEqualTo(new Reference.YesNo(true));
    assertThat(blind.answer(written("tunnel", true))).isEqualTo(new Reference.YesNo(false));
  }

  private static Sample written(String gist, boolean yes) {
    return new Sample(
        List.of("f"),
        Task.BACKGROUND,
        "written-background",
        Sample.SCENE,
        gist,
        "?",
        new Reference.YesNo(yes),
        Provenance.REVIEWER);
  }

  private static Sample count(String subject, int count) {
    return Samples.of(Task.COUNTING, subject, new Count(count));
  }

  private static double total(List<Sample> samples, Reference answer) {
    return samples.stream().mapToDouble(it -> Metrics.score(it.reference(), answer)).sum();
  }
}
