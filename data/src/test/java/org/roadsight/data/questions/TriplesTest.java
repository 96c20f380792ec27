package org.roadsight.data.questions;

import static java.util.stream.Collectors.averagingDouble;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.roadsight.data.questions.Scenes.box;
import static org.roadsight.data.questions.Scenes.tag;

import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.roadsight.core.picture.Box;
import org.roadsight.data.samples.Risk;
import org.roadsight.data.samples.Sample;
import org.roadsight.data.samples.Task;
import org.roadsight.data.scene.Camera;
import org.roadsight.data.scene.Frame;
import org.roadsight.data.scene.Label;
import org.roadsight.data.scene.Presence;
import org.roadsight.data.scene.Scene;
import org.roadsight.data.scene.Side;
import org.roadsight.data.scene.Taxonomy;
import org.roadsight.data.scene.Zone;
import org.roadsight.data.scoring.Blind;
import org.roadsight.data.text.TextFile;

class TriplesTest {
  private static final Taxonomy TAXONOMY = Taxonomy.standard();
  private static final Templates TEMPLATES = Templates.read(TextFile.builtIn(Templates.FILE));
  private static final List<Zone> HALVES =
      List.of(
          Zone.of(Zone.Kind.DIRECTION, "City", new Box(0, 0, 0.5, 1)),
          Zone.of(Zone.Kind.DIRECTION, "Changi", new Box(0.5, 0, 1, 1)));

  /** Of the 13 patterns, 5 are risky in any one place, and the commonest comes 3 times. */
  private static final double RISKY = 5.0 / 13;

  private static final double CHANCE = 3.0 / 13;

  private final Scenes scenes = new Scenes();

  @Test
  void neitherPlaceNorCameraNorSourceSaysWhichFrameIsRisky() {
    List<Triple> triples = lopsided();

    assertEvenlyRisky(triples, (_, place) -> place, 0.01);
    assertEvenlyRisky(triples, (frame, _) -> frame.source(), 0.01);
    assertEvenlyRisky(triples, (frame, _) -> frame.cluster(), 0.1);
  }

  @Test
  void blindStaysAtChance() {
    List<Triple> triples = lopsided();
    var blind = new Blind(selections(triples, Side.TRAIN).stream());
    List<Sample> test = selections(triples, Side.TEST);

    long right = test.stream().filter(it -> blind.answer(it).equals(it.reference())).count();

    assertThat((double) right / test.size()).isCloseTo(CHANCE, within(0.01));
  }

  @Test
  void framesAreOfThreeCamerasOfOneSourceAndSide() {
    assertThat(lopsided())
        .isNotEmpty()
        .allSatisfy(
            triple -> {
              List<Frame> frames = triple.scenes().stream().map(Scene::frame).toList();
              assertThat(frames).extracting(Frame::camera).hasSize(3).doesNotHaveDuplicates();
              assertThat(frames).extracting(Frame::source).containsOnly(triple.frame().source());
              assertThat(frames).extracting(TriplesTest::side).containsOnly(triple.frame().side());
            })
        .extracting(triple -> triple.frame().id())
        .doesNotHaveDuplicates();
  }

  @Test
  void questionNamesOnlyWhatTheLabelsCanRuleOut() {
    eachCamera(List.of(tag("rain", true), box("fire")), List.of(tag("rain", false), box("fire")));

    assertThat(triples(Map.of()))
        .flatExtracting(Triple::samples)
        .isNotEmpty()
        .allMatch(sample -> sample.wording().contains(" for slippery road from rain. "));
  }

  @Test
  void unlabelledFramesAreNeverTheCalmOnes() {
    eachCamera(List.of(tag("accident", true)), List.of(box("car")));
    scenes.add(tag("accident", false));

    assertThat(triples(Map.of())).isEmpty();
  }

  @Test
  void answerNamesObjectsAndTheDirectionThatMostOfThemAreIn() {
    List<Label> jam = List.of(tag("jam", true), box("van"), box("car"), box("car", 0.7, 0.5, 0.1));
    eachCamera(jam, List.of(tag("jam", false)));

    List<Risk> risks =
        triples(Map.of("0", Camera.of("0").withZones(HALVES))).stream()
            .flatMap(triple -> triple.risks().risks().stream())
            .toList();

    assertThat(risks)
        .containsOnly(
            new Risk("0", "heavy traffic", List.of("car", "van"), "City"),
            new Risk("1", "heavy traffic", List.of("car", "van"), null),
            new Risk("2", "heavy traffic", List.of("car", "van"), null));
  }

  @Test
  void thingInAnIgnoredZoneIsNeitherCountedNorRuledOut() {
    Scene scene = scenes.covering("car", "van").add(box("car"), box("van", 0.7, 0.5, 0.1));
    Zone left = Zone.of(Zone.Kind.IGNORE, "", new Box(0, 0, 0.5, 1));
    var views = new Views(Map.of("camera", Camera.of("camera").withZones(List.of(left))));

    Scene seen = views.apply(scene, TAXONOMY);

    assertThat(seen.presence(TAXONOMY.get("car"))).isEqualTo(Presence.UNKNOWN);
    assertThat(seen.count(TAXONOMY.get("van"))).hasValue(1);
  }

  /** Cameras that are jammed from never to always, in sources that differ as much. */
  private List<Triple> lopsided() {
    for (String source : List.of("quiet", "busy")) {
      scenes.source = source;
      for (String side : List.of("train", "test")) {
        for (int jammed :
            source.equals("quiet")
                ? List.of(0, 60, 90, 120, 150)
                : List.of(150, 240, 300, 340, 400)) {
          scenes.camera = side + source + jammed;
          scenes.add(jammed, tag("jam", true));
          scenes.add(400 - jammed, tag("jam", false));
        }
      }
    }
    return triples(Map.of());
  }

  private void eachCamera(List<Label> one, List<Label> other) {
    for (int camera = 0; camera < Triple.SIZE; camera++) {
      scenes.camera = "" + camera;
      scenes.add(one.toArray(Label[]::new));
      scenes.add(other.toArray(Label[]::new));
    }
  }

  private List<Triple> triples(Map<String, Camera> cameras) {
    return new Triples(scenes.all, TriplesTest::side, new Views(cameras), TEMPLATES, TAXONOMY, 0)
        .all();
  }

  private static Side side(Frame frame) {
    return frame.cluster().startsWith("test") ? Side.TEST : Side.TRAIN;
  }

  private static List<Sample> selections(List<Triple> triples, Side side) {
    return triples.stream()
        .filter(triple -> triple.frame().side() == side)
        .flatMap(triple -> triple.samples().stream())
        .filter(sample -> sample.task() == Task.CAMERA_ID)
        .toList();
  }

  private static void assertEvenlyRisky(
      List<Triple> triples, BiFunction<Frame, Integer, Object> clue, double margin) {
    record Shown(Object clue, boolean risky) {}
    Map<Object, Double> shares =
        triples.stream()
            .flatMap(
                triple ->
                    IntStream.range(0, Triple.SIZE)
                        .mapToObj(
                            place -> {
                              Frame frame = triple.scenes().get(place).frame();
                              List<String> risky = Risk.cameras(triple.risks().risks());
                              return new Shown(
                                  clue.apply(frame, place), risky.contains(frame.camera()));
                            }))
            .collect(groupingBy(Shown::clue, averagingDouble(it -> it.risky() ? 1 : 0)));

    assertThat(shares.values())
        .hasSizeGreaterThan(1)
        .allSatisfy(share -> assertThat(share).isCloseTo(RISKY, within(margin)));
  }
}
