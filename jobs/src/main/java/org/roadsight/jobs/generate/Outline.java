package org.roadsight.jobs.generate;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.roadsight.core.RoadsightException;
import org.roadsight.data.questions.Questioner;
import org.roadsight.data.questions.Templates;
import org.roadsight.data.questions.Triple;
import org.roadsight.data.questions.Triples;
import org.roadsight.data.questions.Views;
import org.roadsight.data.samples.Sample;
import org.roadsight.data.scene.Frame;
import org.roadsight.data.scene.Scene;
import org.roadsight.data.scene.Side;
import org.roadsight.data.scene.Taxonomy;
import org.roadsight.data.workspace.Workspace;

/**
 * All that rules make of a workspace, before it is frozen: the side of each frame, its questions,
 * and the triples. Making one places new cameras. Any thread may read it.
 */
public final class Outline {
  private final String revision;
  private final Taxonomy taxonomy;
  private final Templates templates;
  private final Split split;
  private final long leaks;
  private final Map<String, Scene> labelled;
  private final Map<String, Scene> proposed;
  private final List<Scene> scenes;
  private final Questioner ofLabels;
  private final Questioner ofProposals;
  private final Triples triples;

  public Outline(Workspace workspace, long seed) {
    this(workspace, seed, Set.of());
  }

  /** Of the frames of these sources only, unless none is named. */
  public Outline(Workspace workspace, long seed, Set<String> sources) {
    taxonomy = workspace.taxonomy();
    templates = Templates.read(workspace.resource(Templates.FILE));
    revision = workspace.frames().revision();
    var views = new Views(workspace.cameras().all());
    List<Scene> all = workspace.frames().scenes();
    List<Scene> withLabels = all.stream().filter(it -> it.isLabelled(taxonomy)).toList();
    List<Scene> withProposals = workspace.proposals().scenes(all, taxonomy);
    Predicate<Scene> wanted = from(sources, all);
    split = Split.of(workspace, all, withLabels, withProposals);
    leaks =
        Stream.concat(withLabels.stream(), withProposals.stream())
            .filter(wanted)
            .map(Scene::frame)
            .filter(split::wouldLeak)
            .distinct()
            .count();
    labelled = usable(withLabels.stream().filter(wanted), views);
    proposed = usable(withProposals.stream().filter(wanted), views);
    scenes =
        all.stream()
            .map(scene -> scene.frame().id())
            .flatMap(id -> Stream.ofNullable(labelled.getOrDefault(id, proposed.get(id))))
            .toList();

    // Each is balanced by itself, so that proposals change nothing in the trusted questions.
    List<Scene> trusted = List.copyOf(labelled.values());
    ofLabels = new Questioner(trusted, split::sideOf, templates, taxonomy, seed);
    ofProposals =
        new Questioner(List.copyOf(proposed.values()), split::sideOf, templates, taxonomy, seed);
    triples = new Triples(trusted, split::sideOf, views, templates, taxonomy, seed);
  }

  /**
   * Each frame that questions may be asked of, with its labels or, if it has none, its proposal.
   * Boxes in its camera's zones to ignore are left out.
   */
  public List<Scene> scenes() {
    return scenes;
  }

  public Side sideOf(Frame frame) {
    return split.sideOf(frame);
  }

  /** The frame's template questions and its caption. They are worked out anew at each call. */
  public List<Sample> questions(Frame frame) {
    Scene trusted = labelled.get(frame.id());
    Scene guessed = proposed.get(frame.id());
    List<Sample> fromLabels = trusted == null ? List.of() : ofLabels.ask(trusted);
    if (guessed == null) {
      return fromLabels;
    }
    Map<String, Sample> samples = new LinkedHashMap<>(Maps.uniqueIndex(fromLabels, Sample::id));
    ofProposals.ask(guessed).forEach(sample -> samples.putIfAbsent(sample.id(), sample));
    return samples.values().stream().limit(templates.mostPerFrame()).toList();
  }

  public List<Triple> triples() {
    return triples.all();
  }

  Taxonomy taxonomy() {
    return taxonomy;
  }

  String revision() {
    return revision;
  }

  /** Sentences on what these questions cannot teach or test. */
  List<String> limits() {
    List<String> limits = new ArrayList<>((labelled.isEmpty() ? ofProposals : ofLabels).limits());
    limits.addAll(triples.limits());
    long unreviewed =
        Stream.concat(labelled.values().stream(), proposed.values().stream())
            .filter(it -> !it.trusted())
            .count();
    if (unreviewed > 0) {
      limits.add(
          "%d frames have machine labels that nobody has reviewed. Their questions may train; on test cameras they give agreement, not scores."
              .formatted(unreviewed));
    }
    if (leaks > 0) {
      limits.add(
          "Frames kept from training because a validation or test frame has the same pixels: %d."
              .formatted(leaks));
    }
    Set<String> tested = cameras(Side.TEST);
    int overlap = Sets.intersection(cameras(Side.TRAIN), tested).size();
    if (overlap > 0) {
      limits.add(
          "The published split is kept, but training sees %d of its %d test cameras."
              .formatted(overlap, tested.size()));
    }
    return limits;
  }

  private static Predicate<Scene> from(Set<String> sources, List<Scene> all) {
    Set<String> known = new TreeSet<>(all.stream().map(it -> it.frame().source()).toList());
    if (!known.containsAll(sources)) {
      throw new RoadsightException(
          "There is no source %s. Give --source one of these: %s."
              .formatted(
                  String.join(" or ", Sets.difference(sources, known)), String.join(", ", known)));
    }
    return scene -> sources.isEmpty() || sources.contains(scene.frame().source());
  }

  /** By frame ID, in order. */
  private Map<String, Scene> usable(Stream<Scene> candidates, Views views) {
    return Maps.uniqueIndex(
        candidates
            .filter(scene -> !split.wouldLeak(scene.frame()))
            .map(scene -> views.apply(scene, taxonomy))
            .iterator(),
        scene -> scene.frame().id());
  }

  private Set<String> cameras(Side side) {
    return scenes.stream()
        .map(Scene::frame)
        .filter(frame -> sideOf(frame) == side)
        .map(Frame::cluster)
        .collect(toSet());
  }
}
