package org.roadsight.data.published;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.roadsight.core.chat.Coordinates;
import org.roadsight.core.chat.Profile;
import org.roadsight.core.picture.Box;
import org.roadsight.core.picture.PixelBudget;
import org.roadsight.core.picture.Size;
import org.roadsight.data.samples.Reference;
import org.roadsight.data.samples.Sample;
import org.roadsight.data.samples.Task;
import org.roadsight.data.scoring.WrittenBoxes;

class MitsQuestionsTest {
  private static final String TWO_BOXES =
      "There are 2 vehicles: {'truck': [(0.10, 0.20, 0.18, 0.31)], 'car': [((0.40, 0.50, 0.47, 0.58))]}";

  private static Sample ask(String question, String answer) {
    String picture = "v1.0_train_1/jam/dense/images/1.jpg";
    return MitsQuestions.sample(
        "1", picture, MitsTasks.guess("foregroundqa", question), question, answer);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Are there any trucks in the image?     | Yes, the image shows a truck.              | Yes.
          Is there a truck?                      | There are 3 trucks in the picture.         | Yes.
          Are there bikes in the image?          | There are 2 bikes in the image.            | Yes.
          Is there smoke in the picture?         | The image does not show any smoke.         | No.
          Does it contain traffic cones?         | The image does not contain traffic cones.  | No.
          How many cars are there?               | There are 12 cars and 3 trucks.            | 12.
          How many bikes are there?              | There are four bikes.                      | 4.
          How many pedestrians are there?        | There are no pedestrians in the image.     | 0.
          What types of vehicles are there?      | The types are ['car', 'bike', 'truck'].    | Car, truck, bike.
          Which anomalies are in the image?      | The anomalies: ['accident', 'firesmoke']   | Accident, firesmoke.
          Which anomalies are in the image?      | There are no anomalies.                    | None.
          Where is the van: left or right?       | It is on the right.                        | Right.
          Where are the buses?                   | The image does not contain buses.          | None.
          """)
  void sentenceGivesItsTypedAnswerAndIsTaughtAsWritten(
      String question, String answer, String typed) {
    Sample sample = ask(question, answer);

    assertThat(sample.reference().write(Coordinates.UNIT)).isEqualTo(typed);
    assertThat(sample.answer(Coordinates.PERCENT)).isEqualTo(answer);
    assertThat(sample.question(Coordinates.UNIT)).isEqualTo(question);
    assertThat(sample.category()).isEqualTo("jam");
  }

  @Test
  void numbersOfBoxesAreNoCount() {
    assertThat(
            ask(
                    "How many cars? Give their boxes.",
                    "{'car': [(0, 0, 1, 1), (0, 0, 0.5, 1)]}, so 2 in all.")
                .reference())
        .isEqualTo(new Reference.Count(2));
  }

  @Test
  void placeWithoutBoxIsUnscorableButStillTaught() {
    Sample sample = ask("Where is the truck?", "The truck is in the left lane.");

    assertThat(sample.reference())
        .isEqualTo(new Reference.Unscorable("its published answer has no box"));
    assertThat(sample.answer(Coordinates.PERCENT)).isEqualTo("The truck is in the left lane.");
  }

  @Test
  void boxesInAnotherScaleAreNotTakenForShares() {
    assertThat(ask("Where is the car?", "{'car': [(120, 40, 300, 90)]}").reference())
        .isInstanceOf(Reference.Unscorable.class);
  }

  @Test
  void onlyTheNumbersOfBoxesFollowTheModel() {
    Sample sample = ask("Where are the vehicles?", TWO_BOXES);

    assertThat(sample.reference())
        .isEqualTo(
            new Reference.Boxes(
                List.of(new Box(0.1, 0.2, 0.18, 0.31), new Box(0.4, 0.5, 0.47, 0.58))));
    assertThat(sample.answer(Coordinates.UNIT)).isEqualTo(TWO_BOXES);
    assertThat(sample.answer(Coordinates.PERCENT))
        .isEqualTo(
            "There are 2 vehicles: {'truck': [(10, 20, 18, 31)], 'car': [((40, 50, 47, 58))]}");
    assertThat(sample.question(Coordinates.PERCENT))
        .isEqualTo("Where are the vehicles? Write each box as [x1,y1,x2,y2] from 0 to 100.");
  }

  @Test
  void whatAnyModelIsTaughtReadsBackAsThePublishedBox() {
    var dice = new Random(8);
    for (int round = 0; round < 200; round++) {
      int x = dice.nextInt(10, 40);
      int y = dice.nextInt(10, 40);
      var box = new Box(x / 100.0, y / 100.0, (x + 50) / 100.0, (y + 50) / 100.0);
      Sample sample =
          ask(
              "Where is the car?",
              "{'car': [(0.%d, 0.%d, 0.%d, 0.%d)]}".formatted(x, y, x + 50, y + 50));
      Profile profile = List.of(Profile.values()).get(round % Profile.values().length);
      Coordinates model = profile.on(new Size(dice.nextInt(600, 1200), 720), PixelBudget.DEFAULT);

      assertThat(WrittenBoxes.in(sample.answer(model), false, model))
          .singleElement()
          .satisfies(read -> assertThat(read.iou(box)).isGreaterThan(0.9));
    }
  }

  @Test
  void backgroundAndReasoningAreLeftToAJudge() {
    assertThat(MitsTasks.guess("backgroundqa", "How many lanes are there?"))
        .isEqualTo(Task.BACKGROUND);
    assertThat(MitsTasks.guess("backgroundqa", "Why has traffic stopped?"))
        .isEqualTo(Task.REASONING);
    assertThat(
            MitsQuestions.sample("1", "a.jpg", Task.BACKGROUND, "Is it raining?", "No, it is dry.")
                .reference())
        .isEqualTo(new Reference.Text("No, it is dry."));
  }
}
