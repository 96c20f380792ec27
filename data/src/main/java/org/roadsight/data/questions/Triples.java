package org.roadsight.data.questions;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import com.google.common.collect.Lists;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.roadsight.data.scene.Frame;
import org.roadsight.data.scene.Presence;
import org.roadsight.data.scene.Scene;
import org.roadsight.data.scene.SceneClass;
import org.roadsight.data.scene.Side;
import org.roadsight.data.scene.Taxonomy;

/**
 * Draws the triples of a dataset (LTD 3.1). Which places are risky is dealt first, from the same
 * deck in every source, and the cameras are drawn apart from that. So neither place, camera nor
 * source gives an answer away.
 */
public final class Triples {
  /** Risky places are marked. As in LTD, about a quarter of the triples have no risk. */
  private static final List<List<Boolean>> PATTERNS =
      Stream.of(
              "...", "...", "...", "x..", "x..", ".x.", ".x.", "..x", "..x", "xx.", "x.x", ".xx",
              "xxx")
          .map(marks -> marks.chars().mapToObj(mark -> mark == 'x').toList())
          .toList();

  /** A triple costs three pictures, so there are fewer triples than frames. */
  private static final int FRAMES_PER_TRIPLE = 2;

  /** So that a handful of frames with a rare hazard is not shown thousands of times. */
  private static final int TRIPLES_PER_SCARCE_FRAME = 3;

  /** Few frames soon run out of combinations. */
  private static final int TRIES = 20;

  private record Turn(Topic topic, int left) {}

  private final Templates templates;
  private final Taxonomy taxonomy;
  private final TripleQuestions questions;
  private final List<Triple> all = new ArrayList<>();
  private final List<String> limits = new ArrayList<>();

  /** The same scenes, sides, templates and seed give the same triples. */
  public Triples(
      List<Scene> scenes,
      Function<Frame, Side> sideOf,
      Views views,
      Templates templates,
      Taxonomy taxonomy,
      long seed) {
    this.templates = templates;
    this.taxonomy = taxonomy;
    this.questions = new TripleQuestions(templates, taxonomy, views);
    if (questions.areAsked() && templates.mostTriples() > 0) {
      scenes.stream()
          .collect(groupingBy(scene -> scene.frame().source(), TreeMap::new, toList()))
          .forEach((source, own) -> drawSource(source, own, sideOf, new Lots(seed)));
    }
  }

  public List<Triple> all() {
    return List.copyOf(all);
  }

  /** Sentences on the sources whose hazards cannot be taught or tested. */
  public List<String> limits() {
    return List.copyOf(limits);
  }

  private void drawSource(
      String source, List<Scene> scenes, Function<Frame, Side> sideOf, Lots lots) {
    List<Hazard> hazards = covered(scenes);
    if (hazards.isEmpty()) {
      return;
    }
    List<String> without = new ArrayList<>();
    for (Side side : Side.values()) {
      List<Scene> pool = scenes.stream().filter(it -> sideOf.apply(it.frame()) == side).toList();
      List<Triple> drawn = draw(hazards, pool, side, lots.random("triples", source, side.name()));
      if (drawn.isEmpty() && side != Side.VALIDATION) {
        without.add(side.key());
      }
      all.addAll(drawn);
    }
    if (!without.isEmpty()) {
      limits.add(
          "%s has no %s triples. They take three cameras on that side, each with frames that show a hazard and frames known not to."
              .formatted(source, Wording.list(without, "or")));
    }
  }

  /** The hazards that a source shows, each with only the causes that its labels can rule out. */
  private List<Hazard> covered(List<Scene> scenes) {
    return templates.hazards(taxonomy).stream()
        .flatMap(
            hazard ->
                hazard
                    .narrowedTo(
                        hazard.causes().stream().flatMap(it -> deniable(it, scenes)).toList())
                    .stream())
        .filter(hazard -> scenes.stream().anyMatch(it -> hazard.presence(it) == Presence.YES))
        .toList();
  }

  private Stream<SceneClass> deniable(SceneClass of, List<Scene> scenes) {
    return scenes.stream().anyMatch(scene -> scene.presence(of) == Presence.NO)
        ? Stream.of(of)
        : taxonomy.subcategories(of).stream().flatMap(kind -> deniable(kind, scenes));
  }

  private List<Triple> draw(
      List<Hazard> hazards, List<Scene> pool, Side side, RandomGenerator random) {
    int wanted =
        Math.min(
            templates.mostTriples(), Math.max(PATTERNS.size(), pool.size() / FRAMES_PER_TRIPLE));
    var patterns = new Deck<>(PATTERNS, random);
    Set<List<Frame>> taken = new HashSet<>();
    List<Triple> drawn = new ArrayList<>();
    for (Topic topic : topics(hazards, pool, wanted, random)) {
      List<Boolean> pattern = patterns.deal();
      for (int tries = 0; tries < TRIES; tries++) {
        List<Scene> scenes = topic.draw(pattern);
        if (taken.add(Lists.transform(scenes, Scene::frame))) {
          drawn.add(questions.ask(scenes, topic.hazards(), side, random));
          break;
        }
      }
    }
    return drawn;
  }

  /** One for each triple. Half ask about all the hazards, and single hazards share the rest. */
  private static List<Topic> topics(
      List<Hazard> hazards, List<Scene> pool, int wanted, RandomGenerator random) {
    List<Topic> topics = new ArrayList<>();
    List<Topic.Reading> readings =
        pool.parallelStream().map(scene -> Topic.Reading.of(scene, hazards)).toList();
    var whole = new Topic(hazards, readings, random);
    if (hazards.size() > 1 && whole.hasEnoughCameras()) {
      topics.addAll(Collections.nCopies(Math.min(Math.ceilDiv(wanted, 2), most(whole)), whole));
    }
    Queue<Turn> turns = new ArrayDeque<>();
    hazards.stream()
        .map(hazard -> new Topic(List.of(hazard), readings, random))
        .filter(Topic::hasEnoughCameras)
        .forEach(topic -> turns.add(new Turn(topic, most(topic))));
    while (topics.size() < wanted && !turns.isEmpty()) {
      Turn turn = turns.remove();
      topics.add(turn.topic());
      if (turn.left() > 1) {
        turns.add(new Turn(turn.topic(), turn.left() - 1));
      }
    }
    return topics;
  }

  private static int most(Topic topic) {
    return TRIPLES_PER_SCARCE_FRAME * topic.scarcerFrames();
  }
}
