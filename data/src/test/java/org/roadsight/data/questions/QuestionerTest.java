package org.roadsight.data.questions;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.roadsight.data.questions.Scenes.box;
import static org.roadsight.data.questions.Scenes.tag;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.chat.Coordinates;
import org.roadsight.data.samples.Sample;
import org.roadsight.data.samples.Task;
import org.roadsight.data.scene.Coverage;
import org.roadsight.data.scene.Label;
import org.roadsight.data.scene.Provenance;
import org.roadsight.data.scene.Scene;
import org.roadsight.data.scene.SceneClass;
import org.roadsight.data.scene.Side;
import org.roadsight.data.scene.Taxonomy;
import org.roadsight.data.scene.TimePeriod;
import org.roadsight.data.text.TextFile;

class QuestionerTest {
  private static final Taxonomy TAXONOMY = Taxonomy.standard();
  private static final String BUILT_IN = TextFile.builtIn(Templates.FILE).text();

  private final Scenes scenes = new Scenes();
  private String templates = BUILT_IN;

  @Test
  void answersFollowFromTheBoxes() {
    askEverything();
    scenes.covering("car", "truck", "bus");
    Scene scene =
        scenes.add(
            box("car", 0.25, 0.5, 0.2),
            box("car", 0.05, 0.1, 0.1),
            box("truck", 0.6, 0.1, 0.3),
            period(TimePeriod.NIGHT));
    scenes.add(box("bus"));

    assertThat(answers(scene))
        .containsExactlyInAnyOrder(
            "is-there car Yes.",
            "is-there truck Yes.",
            "is-there bus No.",
            "what-kinds vehicle Car, truck.",
            "how-many car 2.",
            "how-many truck 1.",
            "how-many bus 0.",
            "where-all car [25,50,45,70] [5,10,15,20]",
            "where-all truck [60,10,90,40]",
            "where-all bus None.",
            "where-largest car [25,50,45,70]",
            "which-side car Left.",
            "which-side truck Right.",
            "which-side-of car/truck Left.",
            "time-period scene Night.",
            "busier-half car Left.",
            "busier-half truck Right.",
            "more-common car/truck Car.",
            "nearer car/truck Car.",
            "heavy-ban scene Yes.",
            "caption scene A road at night with 2 cars and 1 truck.");
  }

  @Test
  void tiesAndBoxesAcrossTheMiddleGetNoQuestion() {
    askEverything();
    scenes.covering("car", "truck");
    Scene twins = scenes.add(box("car", 0.1, 0.5, 0.2), box("car", 0.6, 0.5, 0.19));
    Scene abreast = scenes.add(box("car", 0.4, 0.5, 0.2), box("truck", 0.45, 0.42, 0.3));

    assertThat(Stream.of(twins, abreast).flatMap(scene -> questioner(0).ask(scene).stream()))
        .extracting(Sample::template)
        .containsOnly("is-there", "what-kinds", "how-many", "where-all", "heavy-ban", "caption");
  }

  @Test
  void partialCoverageAndTagsYieldOnlyAYes() {
    scenes.coverage.put("car", Coverage.PARTIAL);
    scenes.add(10, box("car"), tag("bus", true));
    scenes.add(10);

    assertThat(samples(0).filter(sample -> sample.task().isScored()))
        .extracting(sample -> sample.subject() + " " + sample.answer(Coordinates.PERCENT))
        .containsOnly("car Yes.", "bus Yes.");
  }

  @Test
  void everyPositiveIsMatchedByANegativeFromItsOwnSource() {
    scenes.source = "crashes";
    scenes.add(7, tag("accident", true));
    scenes.add(30, tag("accident", false));
    scenes.source = "quiet roads";
    scenes.add(50, tag("accident", false));

    assertThat(frequencies("is-there")).isEqualTo(Map.of("Yes.", 7L, "No.", 7L));
    assertThat(answers(scenes.all.subList(37, 87).toArray(Scene[]::new))).isEmpty();
  }

  @Test
  void allNegativesAreTakenWhenThereAreTooFew() {
    scenes.add(9, tag("fog", true));
    scenes.add(2, tag("fog", false));

    assertThat(frequencies("is-there")).isEqualTo(Map.of("Yes.", 9L, "No.", 2L));
  }

  @Test
  void aNearlyConstantAnswerIsThinnedAndAConstantOneIsNotAsked() {
    scenes.add(900, tag("car", true), period(TimePeriod.DAY));
    assertThat(frequencies("time-period")).isEmpty();

    scenes.add(100, tag("car", true), period(TimePeriod.NIGHT));
    assertThat(frequencies("time-period").get("Night.")).isEqualTo(100);
    assertThat(frequencies("time-period").get("Day.")).isBetween(120L, 180L);
  }

  @Test
  void crowdedFramesGetAllTasksWithinTheBudgetAndTheSeedDecides() {
    List<SceneClass> kinds = TAXONOMY.classes().stream().filter(it -> !it.isCategory()).toList();
    kinds.forEach(kind -> scenes.covering(kind.name()));
    var random = new Random(5);
    for (int i = 0; i < 150; i++) {
      scenes.add(
          random
              .ints(random.nextInt(9), 0, kinds.size())
              .mapToObj(kinds::get)
              .map(
                  it ->
                      box(
                          it.name(),
                          random.nextDouble(0.7),
                          random.nextDouble(0.7),
                          random.nextDouble(0.3)))
              .toArray(Label[]::new));
    }
    List<Sample> samples = samples(1).toList();

    assertThat(samples).extracting(Sample::task).containsAll(Task.MITS).contains(Task.CAPTION);
    assertThat(samples).extracting(Sample::id).doesNotHaveDuplicates();
    assertThat(samples).noneMatch(sample -> sample.question(Coordinates.UNIT).contains("{"));
    assertThat(samples.stream().collect(groupingBy(Sample::frames, counting())).values())
        .allMatch(questions -> questions <= 32)
        .contains(32L);
    assertThat(samples).isEqualTo(samples(1).toList()).isNotEqualTo(samples(2).toList());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Count the {many}  | Count the {cars}  | "how-many" cannot fill in
          name: nearer      | name: weather     | "weather" is listed twice
          with {box}, or    | with a box, or    | Add {box}
          classes: [jam]    | most: 1           | "traffic-state" needs "classes"
          otherwise: clear  | most: 1           | "weather" must have "otherwise"
          """)
  void faultyTemplateIsNamed(String right, String wrong, String message) {
    templates = BUILT_IN.replace(right, wrong);

    assertThatThrownBy(() -> questioner(0))
        .isInstanceOf(RoadsightException.class)
        .hasMessageContainingAll("questions.yaml", message);
  }

  private void askEverything() {
    templates = BUILT_IN.replace("balanced: true", "").replaceAll("most: \\d", "");
  }

  private Questioner questioner(long seed) {
    Templates read = Templates.read(new TextFile(Templates.FILE, templates));
    return new Questioner(scenes.all, _ -> Side.TRAIN, read, TAXONOMY, seed);
  }

  private Stream<Sample> samples(long seed) {
    return scenes.all.stream().map(questioner(seed)::ask).flatMap(List::stream);
  }

  private List<String> answers(Scene... of) {
    return Stream.of(of)
        .map(questioner(0)::ask)
        .flatMap(List::stream)
        .map(it -> String.join(" ", it.template(), it.subject(), it.answer(Coordinates.PERCENT)))
        .toList();
  }

  private Map<String, Long> frequencies(String template) {
    return samples(0)
        .filter(sample -> sample.template().equals(template))
        .collect(groupingBy(sample -> sample.answer(Coordinates.PERCENT), counting()));
  }

  private static Label period(TimePeriod period) {
    return new Label.Period(period, Provenance.RULE);
  }
}
