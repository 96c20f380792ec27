package org.roadsight.data.scoring;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.roadsight.core.chat.Coordinates;
import org.roadsight.core.picture.Box;
import org.roadsight.data.samples.Reference;
import org.roadsight.data.samples.Sample;
import org.roadsight.data.samples.Task;
import org.roadsight.data.scene.Taxonomy;

class RulesTest {
  private static final List<String> SHOWN = List.of("1701", "2703", "north_gate-2");

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          motorcycle [1, 2, 3, 4] motorcycle[5,6,7,8]                      | 1 5
          motorcycle [1, 2, 3, 4], [5, 6, 7, 8]                            | 1
          [[1, 2, 3, 4], [5, 6, 7, 8]]                                     | 1
          motorcycles [1, 2, 3, 4]                                         |
          Motorcycle [1, 2, 3, 4]                                          |
          It is at [1, 2, 3, 4]                                            |
          Here: [1, 2, 3, 4]                                               | 1
          motorcycle [1 , 2, 3, 4]                                         |
          motorcycle (1, 2, 3, 4)                                          |
          [-1, 2, 3, 4]                                                    | -1
          ```json\\n[{"bbox_2d": [1,2,3,4]}, {"bbox_2d": [5,6,7,8]}]\\n``` | 1 5
          [{'bbox_2d': (1,2,3,4), 'label': 'motorcycle'},]                 | 1
          [{"bbox_2d": [1,2,3,4], "label": "rider"}]                       |
          {"motorcycle": [1, 2, 3, 4]}                                     |
          [{"bbox_2d": [1,2,3,4]}, {"bbox_2d": [5,6,7,8]}, {"bb            | 1
          """)
  void authorsFindOnlyTheBoxesThatTheirScriptFinds(String reply, String lefts) {
    assertThat(
            AuthorsBoxes.in(reply.translateEscapes(), "motorcycle").stream()
                .map(it -> "" + (int) it[0])
                .collect(joining(" ")))
        .isEqualTo(Objects.toString(lefts, ""));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1701.                                                  | 1701
          Camera **2703**                                        | 2703
          North_Gate-2 and 1701                                  | 1701, north_gate-2
          1701, because the rider has no helmet unlike in 2703   | 1701
          1701 shows a risk, while 2703 looks clear.             | 1701
          Camera 1701 has a crash, and camera 2703 has no risks. | 1701
          2703, not 1701                                         | 2703
          1701: none; 2703: heavy traffic                        | 2703
          The second image.                                      | 2703
          There are no obvious risks in these images.            | none
          No risk at 1701, 2703 or north_gate-2.                 | none
          None                                                   | none
          1701 or 2703                                           | ?
          17010                                                  | ?
          """)
  void robustRulesReadCamerasAsAPersonWould(String reply, String meaning) {
    assertThat(
            CameraReader.read(reply, SHOWN)
                .map(it -> it.saysNone() ? "none" : String.join(", ", it.risky()))
                .orElse("?"))
        .isEqualTo(meaning);
  }

  @Test
  void authorsWantTheWholeTextButNotItsCaseOrSpacing() {
    Sample sample = Samples.of(Task.CAMERA_ID, "scene", new Reference.Cameras(List.of(), SHOWN));
    GradedAnswer exact = mark(sample, " there are no  obvious risks in these images.\n");
    GradedAnswer loose = mark(sample, "There are no obvious risks in these images");
    assertThat(exact.rulesDiffer()).isFalse();
    assertThat(List.of(loose.grade(), loose.otherGrade()))
        .containsExactly(new Grade.Scored(1), new Grade.Scored(0));
  }

  @Test
  void authorsTakeTheFirstFreeBoxAndRobustRulesTheBest() {
    // The first box overlaps both, and the second only the first of them.
    Sample sample = grounding("motorcycle", new Box(0, 0, 0.1, 0.1), new Box(0.03, 0, 0.13, 0.1));
    GradedAnswer answer = mark(sample, "motorcycle [30,0,130,100] motorcycle [0,0,70,100]");
    assertThat(answer.grade()).isEqualTo(new Grade.Matched("motorcycle", 2, 0, 0));
    assertThat(answer.otherGrade()).isEqualTo(new Grade.Matched("motorcycle", 1, 1, 1));
  }

  @Test
  void overlapOfExactlyOneHalfIsAHit() {
    GradedAnswer answer =
        mark(grounding("motorcycle", new Box(0.1, 0.1, 0.7, 0.4)), "[100,100,400,400]");
    assertThat(List.of(answer.grade(), answer.otherGrade()))
        .containsOnly(new Grade.Matched("motorcycle", 1, 0, 0));
  }

  @Test
  void f1IsPooledWithinAClassAndAveragedOverClasses() {
    List<Tally.Mark> marks =
        Stream.of(
                new Grade.Matched("motorcycle", 3, 0, 0),
                new Grade.Matched("motorcycle", 0, 1, 1),
                new Grade.Matched("pedestrian", 1, 0, 2))
            .map(it -> new Tally.Mark(Task.GROUNDING, List.of("c"), it, null))
            .toList();
    assertThat(Tally.score(marks, Samples.TERMS).value()).hasValue((6 / 8.0 + 2 / 4.0) / 2);
  }

  @Test
  void intervalOfF1HoldsTheTruthAboutNineteenTimesInTwenty() {
    var random = new Random(2);
    int held = 0;
    for (int trial = 0; trial < 300; trial++) {
      List<Tally.Mark> marks = new ArrayList<>();
      for (int camera = 0; camera < 6; camera++) {
        double skill = 0.5 + 0.15 * random.nextGaussian();
        for (int frame = 10 + random.nextInt(40); frame > 0; frame--) {
          int found = random.nextDouble() < skill ? 1 : 0;
          var grade = new Grade.Matched("kind " + frame % 2, found, 1 - found, 1 - found);
          marks.add(new Tally.Mark(Task.GROUNDING, List.of("camera " + camera), grade, null));
        }
      }
      Score.Interval interval = Tally.score(marks, Samples.TERMS).interval().orElseThrow();
      held += interval.low() <= 0.5 && 0.5 <= interval.high() ? 1 : 0;
    }
    assertThat(held).isBetween(273, 297);
  }

  @Test
  void anyReplyGetsMarksAndScoresWithinTheirBounds() {
    List<String> pieces =
        List.of(
            "[",
            "]",
            "(",
            ")",
            ",",
            ", ",
            " ",
            "\n",
            "{\"bbox_2d\":",
            "}",
            "```",
            "motorcycle ",
            "car",
            "no ",
            "1701",
            "third image",
            "two",
            "-",
            ".",
            "5",
            "250",
            "1e999",
            "99999999999999999999",
            "[10,20,300,400]",
            "\uD83D",
            "\uE001",
            "$1");
    List<Sample> kinds =
        List.of(
            Samples.of(Task.RECOGNITION, "car", new Reference.YesNo(true)),
            Samples.of(Task.COUNTING, "car", new Reference.Count(5)),
            Samples.of(
                Task.LOCALIZATION, "car", new Reference.Boxes(List.of(new Box(0, 0, 0.3, 0.4)))),
            grounding("motorcycle", new Box(0, 0, 0.3, 0.4)),
            Samples.of(Task.CAMERA_ID, "scene", new Reference.Cameras(List.of("1701"), SHOWN)));
    var random = new Random(3);
    List<TestQuestion> questions = new ArrayList<>();
    List<Answer> answers = new ArrayList<>();
    for (int index = 0; index < 5000; index++) {
      String reply =
          random
              .ints(random.nextInt(14), 0, pieces.size())
              .mapToObj(pieces::get)
              .collect(joining());
      questions.add(new TestQuestion(kinds.get(index % kinds.size()), "camera " + index % 7, ""));
      answers.add(
          new Answer(
              reply,
              random.nextBoolean(),
              index % 3 == 0 ? Coordinates.PERCENT : Coordinates.THOUSANDTHS));
    }
    ModelResult result = result(questions, answers);
    assertThat(result.answers())
        .flatMap(GradedAnswer::grade, GradedAnswer::otherGrade)
        .allMatch(it -> ((Grade) it).mark().stream().allMatch(mark -> mark >= 0 && mark <= 1));
    for (Score score : result.overall().tasks().values()) {
      Score.Interval interval = score.interval().orElseThrow();
      assertThat(score.value().orElseThrow()).isPositive();
      assertThat(List.of(0.0, interval.low(), score.value().orElseThrow(), interval.high(), 1.0))
          .isSorted();
    }
  }

  @Test
  void numeralIsTheNumberThatJavaReads() {
    var random = new Random(5);
    for (int trial = 0; trial < 2000; trial++) {
      String number =
          BigDecimal.valueOf(random.nextLong() >> random.nextInt(64), random.nextInt(20))
              .toPlainString();
      assertThat(Numeral.in("x1=" + number + "."))
          .containsExactly(new Numeral(3, 3 + number.length(), Double.parseDouble(number)));
    }
  }

  @Test
  void boxesChangeTheirScaleAndKeepTheirSpelling() {
    assertThat(
            new Answer("2 cars: (10,20),(30,40) [5, 6, 7, 8]", false, Coordinates.PERCENT)
                .in(Coordinates.THOUSANDTHS))
        .isEqualTo("2 cars: (100,200),(300,400) [50, 60, 70, 80]");
  }

  private static Sample grounding(String kind, Box... boxes) {
    return Samples.of(Task.GROUNDING, kind, new Reference.Boxes(List.of(boxes)));
  }

  private static GradedAnswer mark(Sample sample, String reply) {
    return result(
            List.of(new TestQuestion(sample, "c", "")),
            List.of(new Answer(reply, false, Coordinates.THOUSANDTHS)))
        .answers()
        .getFirst();
  }

  private static ModelResult result(List<TestQuestion> questions, List<Answer> answers) {
    var model = new Entrant("model", Role.OTHER, Exposure.UNKNOWN, answers);
    return new Scoreboard(questions, List.of(model), Taxonomy.standard(), Marking.DEFAULT)
        .results()
        .getFirst();
  }
}
