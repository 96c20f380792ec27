package org.roadsight.data.scoring;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.roadsight.core.chat.Coordinates;
import org.roadsight.core.chat.Profile;
import org.roadsight.core.picture.Box;
import org.roadsight.core.picture.PixelBudget;
import org.roadsight.core.picture.Size;
import org.roadsight.data.samples.Reference;
import org.roadsight.data.samples.Reference.Boxes;
import org.roadsight.data.samples.Reference.Choice;
import org.roadsight.data.samples.Reference.Count;
import org.roadsight.data.samples.Reference.Names;
import org.roadsight.data.samples.Reference.YesNo;
import org.roadsight.data.samples.Task;
import org.roadsight.data.scene.Taxonomy;

class ReplyReaderTest {
  private static final ReplyReader READER = new ReplyReader(Taxonomy.standard());
  private static final List<String> KINDS = List.of("car", "truck", "bus", "emergency vehicle");
  private static final Boxes NO_BOX = new Boxes(List.of());
  private static final Box FIRST = new Box(0.1, 0.2, 0.3, 0.4);
  private static final Box SECOND = new Box(0.5, 0.6, 0.7, 0.8);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Yes.                                  | Yes.
          **YES**                               | Yes.
          Yes, but no trucks.                   | Yes.
          Answer: no                            | No.
          No buses are visible.                 | No.
          There is a bus on the left.           | Yes.
          There is a coach, and no car.         | Yes.
          There are two cars but no bus.        | No.
          There are no cars, trucks or buses.   | No.
          There are no cars, only a bus.        | Yes.
          I don’t see any buses.                | No.
          A bus is not visible.                 | No.
          Yes or no.                            | ?
          I cannot tell.                        | ?
          I'm not sure.                         | ?
          I can't see the image.                | ?
          Sorry, I can't help with that.        | ?
          No image was provided.                | ?
          It is not clear, so I cannot tell.    | ?
          No, I cannot tell.                    | ?
          Yes. No.                              | ?
          Yes, there are 2 or 3 buses.          | Yes.
          Yes, but I can't tell its colour.     | Yes.
          Yes, a bus is unable to move.         | Yes.
          That is not true.                     | No.
          A road at night.                      | ?
          """)
  void readsWhetherThereIsABus(String reply, String meaning) {
    assertThat(meaning("bus", new YesNo(true), reply)).isEqualTo(meaning);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          car     | 3                                         | 3.
          car     | Three.                                    | 3.
          car     | twenty-one                                | 21.
          car     | There are two cars and one bus            | 2.
          bus     | There are two cars and one bus            | 1.
          vehicle | There are two cars and one bus            | 3.
          vehicle | 3 in all: two cars and one bus            | 3.
          car     | On the 4 lanes I see 2 white cars.        | 2.
          car     | Two cars: one on the left, one behind.    | 2.
          truck   | There is a lorry.                         | 1.
          car     | Trucks: 1, cars: 5                        | 5.
          car     | no cars                                   | 0.
          car     | None.                                     | 0.
          car     | There aren't any.                         | 0.
          car     | There are no cars, but there are 2 buses. | 0.
          person  | No one is there.                          | 0.
          car     | There are 2 buses.                        | ?
          car     | A few cars.                               | ?
          car     | 2 or 3 cars                               | ?
          car     | 2-3                                       | ?
          car     | I cannot count them.                      | ?
          car     | I see a car, but cannot tell how many.    | ?
          car     | 3 cars, though I'm not sure.              | 3.
          car     | 2.5                                       | ?
          car     | 99999999999999999999                      | ?
          """)
  void readsTheCountOfWhatWasAsked(String subject, String reply, String meaning) {
    assertThat(meaning(subject, new Count(7), reply)).isEqualTo(meaning);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          left right    | It is on the left side.            | Left.
          left right    | Not left, but right.               | Right.
          left right    | Left or right.                     | ?
          day night     | Daytime.                           | Day.
          day night     | No, at night.                      | Night.
          car truck     | There are more lorries than cars.  | Truck.
          car truck     | The truck is closer than the car.  | Truck.
          fog clear     | It is foggy.                       | Fog.
          spill nothing | Nothing is in the way.             | Nothing.
          spill nothing | Debris on the road.                | Spill.
          """)
  void readsTheOneOptionThatIsAffirmed(String offered, String reply, String meaning) {
    List<String> options = List.of(offered.split(" ", -1));
    assertThat(meaning("scene", new Choice(options.getFirst(), options), reply)).isEqualTo(meaning);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Buses and cars.                     | Car, bus.
          Cars and a lorry, but no bus.       | Car, truck.
          A fire truck.                       | Emergency vehicle.
          Car: yes. Truck: no. Bus: yes.      | Car, bus.
          None of these.                      | None.
          A bridge.                           | ?
          """)
  void readsNamesByAnySynonym(String reply, String meaning) {
    assertThat(meaning("vehicle", new Names(List.of(), KINDS), reply)).isEqualTo(meaning);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[10,20,30,40] [50,60,70,80]",
        "[[10.0, 20.0, 30.0, 40.0], [50, 60, 70, 80]].",
        "There are 2 cars:\n1. [10, 20, 30, 40]\n2. [50, 60, 70, 80]",
        "<box>(10,20),(30,40)</box><box>(50,60),(70,80)</box>",
        "from (10, 20) to (30, 40), and from (50, 60) to (70, 80)",
        "```json\n[{\"bbox_2d\": [10, 20, 30, 40]}, {\"bbox_2d\": [50, 60, 70, 80]}]\n```",
        "x1=10, y1=20, x2=30, y2=40; {\"xmin\": 50, \"ymin\": 60, \"xmax\": 70, \"ymax\": 80}",
        "10 20 30 40\n70 80 50 60",
        "car(10,20),(30,40)car(50,60),(70,80)",
        "<ref>car</ref><box>[[10, 20, 30, 40], [50, 60, 70, 80]]</box>",
        "{'car': [((10, 20, 30, 40)), (50, 60, 70, 80)]}",
        "[\n  {\n    \"box_2d\": [\n      10,\n      20,\n      30,\n      40\n    ],\n    \"label\": \"car 1\"\n  },\n  {\"box_2d\": [50, 60, 70, 80]}]",
        "[1,2,3] [10,20,30,40] [50,60,70,80]"
      })
  void readsBoxesInAnySpelling(String reply) {
    assertThat(boxes(reply, false, Coordinates.PERCENT)).containsExactly(FIRST, SECOND);
  }

  @ParameterizedTest
  @ValueSource(strings = {"[581,587,65", "[581,587,650,6", "[581,587,650,0.", "["})
  void keepsTheWholeBoxesOfAListThatWasCutOff(String stump) {
    assertThat(boxes("[100,200,300,400] [500,600,700,800] " + stump, true, Coordinates.THOUSANDTHS))
        .containsExactly(FIRST, SECOND);
  }

  @Test
  void inWordsOnlyADenialMeansThatThereIsNoBox() {
    assertThat(meaning("car", NO_BOX, "There are no cars.")).isEqualTo("None.");
    for (String reply : List.of("", "[58,58,6", "[x1,y1,x2,y2]", "A car, but no box for it.")) {
      assertThat(meaning("car", NO_BOX, reply)).as(reply).isEqualTo("?");
    }
  }

  @Test
  void refusalIsNeverNoneUnlessTheThingItselfIsDenied() {
    assertThat(meaning("car", NO_BOX, "I can't provide coordinates.")).isEqualTo("?");
    assertThat(meaning("car", NO_BOX, "There are no cars, so it is not possible to give a box."))
        .isEqualTo("None.");
    var cameras = new Reference.Cameras(List.of(), List.of("1701", "1702"));
    assertThat(meaning("scene", cameras, "I can't assess the risks.")).isEqualTo("?");
  }

  @ParameterizedTest
  @ValueSource(strings = {"[]", "```json\n[\n]\n```\n"})
  void emptyListIsNone(String reply) {
    assertThat(meaning("car", NO_BOX, reply)).isEqualTo("None.");
  }

  @Test
  void fourZerosAreNoBox() {
    assertThat(meaning("car", NO_BOX, "[0, 0, 0, 0]")).isEqualTo("None.");
    assertThat(boxes("[0.0,0.0,0.0,0.0] [10,20,30,40]", false, Coordinates.PERCENT))
        .containsExactly(FIRST);
  }

  @Test
  void scaleComesFromTheProfileAndNotFromTheNumbers() {
    assertThat(boxes("[10,20,30,40]", false, Coordinates.THOUSANDTHS))
        .containsExactly(new Box(0.01, 0.02, 0.03, 0.04));
  }

  @Test
  void whatAModelIsTrainedToWriteReadsBackAsItself() {
    List<Coordinates> profiles =
        Stream.of(Profile.values())
            .map(it -> it.on(new Size(448, 448), PixelBudget.DEFAULT))
            .toList();
    var random = new Random(1);
    for (int i = 0; i < 200; i++) {
      Coordinates coordinates = profiles.get(i % profiles.size());
      Box box = new Box(random.nextInt(2) / 4.0, 0, 0.75, (1 + random.nextInt(4)) / 4.0);
      for (Reference truth :
          List.of(
              new YesNo(random.nextBoolean()),
              new Count(random.nextInt(40)),
              new Choice(KINDS.get(random.nextInt(KINDS.size())), KINDS),
              new Names(KINDS.stream().filter(_ -> random.nextBoolean()).toList(), KINDS),
              new Boxes(List.of(box, box).subList(0, random.nextInt(3))))) {
        var answer = new Answer(truth.write(coordinates), false, coordinates);
        assertThat(READER.read(Samples.of(Task.RECOGNITION, "car", truth), answer).orElseThrow())
            .isEqualTo(truth);
      }
    }
  }

  @Test
  void anyJumbleGetsAScoreFromZeroToOne() {
    String[] pieces =
        "no|a|car|[|]|(|)|,|.|:|-|7|0.5|9999999|twenty|than|\n|٣|x1=| | ".split("\\|", -1);
    var random = new Random(2);
    for (int i = 0; i < 2000; i++) {
      var text = new StringBuilder();
      random.ints(random.nextInt(30), 0, pieces.length).forEach(it -> text.append(pieces[it]));
      var answer = new Answer(text.toString(), random.nextBoolean(), Coordinates.PERCENT);
      for (Reference truth :
          List.of(
              new YesNo(true), new Count(2), new Names(KINDS, KINDS), new Boxes(List.of(FIRST)))) {
        var given = READER.read(Samples.of(Task.RECOGNITION, "car", truth), answer);
        assertThat(given.map(it -> Metrics.score(truth, it)).orElse(0.0)).isBetween(0.0, 1.0);
      }
    }
  }

  private static String meaning(String subject, Reference kind, String reply) {
    return READER
        .read(
            Samples.of(Task.RECOGNITION, subject, kind),
            new Answer(reply, false, Coordinates.PERCENT))
        .map(answer -> answer.write(Coordinates.PERCENT))
        .orElse("?");
  }

  private static List<Box> boxes(String reply, boolean cutOff, Coordinates coordinates) {
    var sample = Samples.of(Task.LOCALIZATION, "car", NO_BOX);
    return ((Boxes) READER.read(sample, new Answer(reply, cutOff, coordinates)).orElseThrow())
        .boxes();
  }
}
