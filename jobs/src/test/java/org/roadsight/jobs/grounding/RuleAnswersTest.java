package org.roadsight.jobs.grounding;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.Maps;
import com.google.common.collect.SetMultimap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.roadsight.core.detection.Detection;
import org.roadsight.core.picture.Box;
import org.roadsight.data.detection.Sightings;
import org.roadsight.data.questions.Questioner;
import org.roadsight.data.questions.Templates;
import org.roadsight.data.questions.Triples;
import org.roadsight.data.questions.Views;
import org.roadsight.data.samples.Reference;
import org.roadsight.data.samples.Sample;
import org.roadsight.data.scene.Camera;
import org.roadsight.data.scene.Coverage;
import org.roadsight.data.scene.Frame;
import org.roadsight.data.scene.Label;
import org.roadsight.data.scene.Provenance;
import org.roadsight.data.scene.RoadType;
import org.roadsight.data.scene.Scene;
import org.roadsight.data.scene.Side;
import org.roadsight.data.scene.Taxonomy;
import org.roadsight.data.scene.TimePeriod;
import org.roadsight.data.scene.Zone;
import org.roadsight.data.text.TextFile;

/** The questions and their references come from the rules that generate uses. */
class RuleAnswersTest {
  private static final Taxonomy TAXONOMY = Taxonomy.standard();
  private static final Templates TEMPLATES = Templates.read(TextFile.builtIn(Templates.FILE));
  private static final List<String> BOXED =
      List.of(
          "car",
          "truck",
          "bus",
          "motorcycle",
          "debris",
          "fallen cargo",
          "collision",
          "overturned vehicle",
          "fire",
          "smoke",
          "traffic cone",
          "barrier");
  private static final List<String> TAGGED = List.of("dust", "fog", "rain", "snow", "congestion");

  private static final Views VIEWS =
      new Views(
          Map.of(
              "c0",
              Camera.of("c0")
                  .withZones(
                      List.of(Zone.of(Zone.Kind.DIRECTION, "City", new Box(0, 0, 0.5, 1))))));

  private final RuleAnswers rules = new RuleAnswers(TAXONOMY, TEMPLATES, VIEWS);
  private final Map<Sample, List<Sightings>> asked = new HashMap<>();

  @BeforeEach
  void askAboutRandomScenes() {
    var random = new Random(0);
    Map<Scene, Sightings> scenes = new LinkedHashMap<>();
    for (int frame = 0; frame < 200; frame++) {
      Sightings sightings = sightings(random);
      scenes.put(scene("f" + frame, sightings), sightings);
    }
    var questioner =
        new Questioner(List.copyOf(scenes.keySet()), _ -> Side.TEST, TEMPLATES, TAXONOMY, 0);
    scenes.forEach(
        (scene, sightings) ->
            questioner.ask(scene).stream()
                .filter(it -> it.task().isScored())
                .forEach(it -> asked.put(it, List.of(sightings))));
    new Triples(List.copyOf(scenes.keySet()), _ -> Side.TEST, VIEWS, TEMPLATES, TAXONOMY, 0)
        .all()
        .forEach(
            triple ->
                triple
                    .samples()
                    .forEach(
                        it -> asked.put(it, triple.scenes().stream().map(scenes::get).toList())));
  }

  @Test
  void flawlessDetectorAnswersEveryTemplateRightly() {
    assertThat(asked.keySet().stream().map(Sample::template).distinct())
        .hasSize(TEMPLATES.all().size() - 1);
    asked.forEach(
        (sample, sightings) ->
            assertThat(rules.answer(sample, sightings))
                .as(sample.id())
                .isEqualTo(sample.reference()));
  }

  @Test
  void detectorThatSeesNothingAnswersAlikeWhateverIsRight() {
    var nothing = new Sightings(List.of(), BOXED, Map.of(), null, null);
    SetMultimap<String, Reference> answers = HashMultimap.create();
    asked.keySet().stream()
        .filter(it -> it.frames().size() == 1)
        .forEach(
            it -> answers.put(it.template() + it.subject(), rules.answer(it, List.of(nothing))));

    assertThat(answers.asMap().values()).allMatch(given -> given.size() == 1);
  }

  private static Sightings sightings(Random random) {
    List<Detection> boxes = new ArrayList<>();
    for (int left = random.nextInt(8); left > 0; left--) {
      double x = random.nextDouble(0.8);
      double y = random.nextDouble(0.8);
      String name = BOXED.get(random.nextInt(1 + random.nextInt(BOXED.size())));
      boxes.add(new Detection(name, new Box(x, y, x + random.nextDouble(0.02, 0.2), y + 0.1), 1));
    }
    return new Sightings(
        boxes,
        BOXED,
        Maps.toMap(TAGGED, _ -> random.nextInt(6) == 0),
        random.nextBoolean() ? RoadType.HIGHWAY : RoadType.OTHER,
        random.nextBoolean() ? TimePeriod.DAY : TimePeriod.NIGHT);
  }

  private static Scene scene(String id, Sightings truth) {
    Provenance by = Provenance.IMPORTED;
    List<Label> labels =
        new ArrayList<>(
            List.of(
                new Label.Road(truth.roadType(), by), new Label.Period(truth.timePeriod(), by)));
    truth.boxes().forEach(it -> labels.add(new Label.Boxed(it.className(), it.box(), by)));
    truth.tags().forEach((name, there) -> labels.add(new Label.Tag(name, there, by)));
    return new Scene(
        new Frame(id, id, "s", id, "c" + id.hashCode() % 4, null, 1, 1, null),
        labels,
        Maps.toMap(BOXED, _ -> Coverage.COMPLETE));
  }
}
