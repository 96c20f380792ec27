package org.roadsight.data.writing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.roadsight.data.scene.Coverage.COMPLETE;
import static org.roadsight.data.scene.Coverage.PARTIAL;
import static org.roadsight.data.scene.Provenance.IMPORTED;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.roadsight.core.picture.Box;
import org.roadsight.data.samples.Reference;
import org.roadsight.data.samples.Sample;
import org.roadsight.data.samples.Task;
import org.roadsight.data.scene.Frame;
import org.roadsight.data.scene.Label;
import org.roadsight.data.scene.Scene;
import org.roadsight.data.scene.Taxonomy;
import org.roadsight.data.scene.TimePeriod;

class ChecksTest {
  private static final Checks CHECKS = new Checks(Taxonomy.standard());
  private static final Frame FRAME = new Frame("f", "f", "s", "f", "c", null, 640, 360, null);

  /** Exactly 3 cars, at least 2 trucks, no bus, no accident, no fog. Nobody looked for people. */
  private static final Scene RAINY_NIGHT =
      new Scene(
          FRAME,
          List.of(
              box("car"),
              box("car"),
              box("car"),
              box("truck"),
              box("truck"),
              new Label.Tag("rain", true, IMPORTED),
              new Label.Tag("fog", false, IMPORTED),
              new Label.Tag("accident", false, IMPORTED),
              new Label.Period(TimePeriod.NIGHT, IMPORTED)),
          Map.of("car", COMPLETE, "bus", COMPLETE, "truck", PARTIAL));

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Three cars and two lorries drive through the rain at night. |
          A red bus drives along the wet road.                        | PRESENCE
          The road is narrow and there are no vehicles on it.         | PRESENCE
          An empty road winds through the hills.                      | PRESENCE
          There are no cars on the hard shoulder.                     |
          There are no buses, and a bus lane lies unused.             |
          Wet tarmac could cause an accident near the bend.           |
          The accident blocks the left lane.                          | PRESENCE
          Pedestrians wait beside the road.                           |
          Five white cars pass a bridge.                              | COUNT
          A highway with two cars at night.                           | COUNT
          Two cars wait in the left lane.                             |
          Seven trucks wait in the left lane.                         |
          A highway at night with only one truck.                     | COUNT
          The road is wide enough for four cars to pass.              |
          A foggy road leads over a bridge.                           | WEATHER
          Cars drive under a clear sky.                               | WEATHER
          The left lane is clear and the weather is poor.             |
          Cars cross a bridge in daylight.                            | TIME_PERIOD
          Cars cross a bridge. Cars cross a bridge.                   | WORDING
          According to the labels, cars cross a bridge.               | WORDING
          A road is visible in the picture.                           | WORDING
          """)
  void captionFailsOnlyWhereTheLabelsRefuteIt(String caption, Fault.Check expected) {
    assertThat(CHECKS.caption(caption, RAINY_NIGHT).map(Fault::check).orElse(null))
        .isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Is it raining?                                | Yes.                          |
          Is it raining?                                | No.                           | WEATHER
          Is the weather clear?                         | No.                           |
          Is it dark outside?                           | No.                           | TIME_PERIOD
          Was the picture taken during the day?         | Yes.                          | TIME_PERIOD
          Was the picture taken during the day?         | No.                           |
          Is there a bus or a car?                      | Yes.                          |
          Are there any cars on the bridge?             | No.                           |
          Are there exactly three cars?                 | No.                           | COUNT
          Is the bus about to stop?                     | No.                           | PRESENCE
          Could an accident happen here?                | Yes.                          |
          Will traffic slow down?                       | Yes. A bus blocks the lane.   | PRESENCE
          Given the wet road, will drivers slow down?   | Yes.                          |
          Isn't the road wet?                           | Yes.                          | GIVE_AWAY
          The road is wet. Is the road wet?             | Yes.                          | GIVE_AWAY
          Is it raining on the rainy road?              | Yes.                          | GIVE_AWAY
          Does the caption mention a bridge?            | No.                           | GIVE_AWAY
          Why is the traffic slow?                      | Yes.                          | UNCLEAR
          Is the road old?                              | Perhaps.                      | UNCLEAR
          """)
  void questionFailsWhereItsAnswerIsRefutedHintedOrUnclear(
      String question, String answer, Fault.Check expected) {
    Fault fault =
        CHECKS
            .questions(List.of(draft(question, answer)), RAINY_NIGHT, List.of())
            .getFirst()
            .fault();

    assertThat(fault == null ? null : fault.check()).isEqualTo(expected);
  }

  @Test
  void laterWordingsOfAQuestionAndTemplateQuestionsAreDuplicates() {
    var template =
        new Sample(
            List.of("f"),
            Task.RECOGNITION,
            "is-there",
            "vehicle",
            "bus",
            "Can you see any buses? Answer yes or no.",
            new Reference.YesNo(false),
            IMPORTED);
    List<Draft> drafts =
        Stream.of(
                "Is there a bridge?",
                "Is a bridge visible in this image?",
                "Are there buses?",
                "Is the bridge lit?")
            .map(it -> draft(it, "No."))
            .toList();

    assertThat(CHECKS.questions(drafts, RAINY_NIGHT, List.of(template)))
        .extracting(it -> it.passed() ? "" : it.fault().reason())
        .containsExactly(
            "", "repeats \"Is there a bridge?\"", "repeats \"Can you see any buses?\"", "");
  }

  @Test
  void optimizedCaptionMustNameSomethingLabelled() {
    assertThat(CHECKS.optimizedCaption("A wide road runs between trees.", RAINY_NIGHT)).isPresent();
    assertThat(CHECKS.optimizedCaption("Vehicles run between trees.", RAINY_NIGHT)).isEmpty();
  }

  @Test
  void whatTheLabelsSayNeverContradictsThem() {
    var random = new Random(1);
    List<String> names =
        List.of("car", "bus", "pedestrian", "emergency vehicle", "debris", "vehicle", "fire");
    for (int round = 0; round < 300; round++) {
      List<Label> labels = new ArrayList<>();
      for (int count = random.nextInt(9); count > 0; count--) {
        labels.add(box(names.get(random.nextInt(names.size()))));
      }
      labels.add(new Label.Tag("snow", random.nextBoolean(), IMPORTED));
      labels.add(
          new Label.Period(random.nextBoolean() ? TimePeriod.DAY : TimePeriod.NIGHT, IMPORTED));
      var scene =
          new Scene(FRAME, labels, Map.of(names.get(random.nextInt(names.size())), COMPLETE));
      String facts = Facts.labels(scene, Taxonomy.standard());

      assertThat(CHECKS.statement(facts, scene)).as(facts).isEmpty();
    }
  }

  private static Draft draft(String question, String answer) {
    return new Draft(
        "w",
        Kind.BACKGROUND,
        question,
        Response.ofYesOrNo(answer).orElse(Response.caption(answer)),
        null);
  }

  private static Label box(String name) {
    return new Label.Boxed(name, new Box(0, 0, 0.5, 0.5), IMPORTED);
  }
}
