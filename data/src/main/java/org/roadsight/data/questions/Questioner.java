package org.roadsight.data.questions;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.ConcurrentHashMultiset;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.roadsight.data.samples.Reference;
import org.roadsight.data.samples.Sample;
import org.roadsight.data.samples.Task;
import org.roadsight.data.scene.Frame;
import org.roadsight.data.scene.Label;
import org.roadsight.data.scene.Provenance;
import org.roadsight.data.scene.Scene;
import org.roadsight.data.scene.SceneClass;
import org.roadsight.data.scene.Side;
import org.roadsight.data.scene.Taxonomy;

/**
 * Writes the questions of a dataset, one frame at a time. The same scenes, sides, templates and
 * seed give the same questions, in whatever order the frames are asked for.
 */
public final class Questioner {
  /** A balanced question has one answer at most this many times as often as all others: 60%. */
  private static final double MOST_ODDS = 1.5;

  private record Question(String source, String template, String subject) {}

  private record Answered(Question question, Reference answer) {}

  private record Group(Task task, String category) {}

  private final Templates templates;
  private final Taxonomy taxonomy;
  private final Lots lots;
  private final Selection selection;
  private final List<Template> usable = new ArrayList<>();
  private final List<String> limits = new ArrayList<>();
  private final Multiset<Question> timesAsked = ConcurrentHashMultiset.create();
  private final Multiset<Answered> timesAnswered = ConcurrentHashMultiset.create();

  /** Takes all the scenes of the dataset, to balance the answers among them. */
  public Questioner(
      List<Scene> scenes,
      Function<Frame, Side> sideOf,
      Templates templates,
      Taxonomy taxonomy,
      long seed) {
    this.templates = templates;
    this.taxonomy = taxonomy;
    this.lots = new Lots(seed);
    this.selection = new Selection(scenes, sideOf, taxonomy, lots);
    limits.addAll(selection.limits());
    templates.all().forEach(this::admit);
    scenes.parallelStream().forEach(this::countAnswers);
  }

  /** Sentences on what these questions cannot teach or test. */
  public List<String> limits() {
    return List.copyOf(limits);
  }

  /** In the order of the templates. Empty if the labels prove nothing. */
  public List<Sample> ask(Scene scene) {
    RandomGenerator random = lots.random("wording", scene.frame().id());
    Provenance provenance = provenance(scene);
    Evidence evidence = evidence(scene);
    List<String> frames = List.of(scene.frame().id());
    List<Sample> samples = new ArrayList<>();
    for (Template template : usable) {
      for (Fact fact : facts(evidence, template)) {
        if (!template.balanced() || random.nextDouble() < share(scene, template, fact)) {
          samples.add(
              new Sample(
                  frames,
                  template.task(),
                  template.name(),
                  fact.category(),
                  fact.subject(),
                  Wording.of(template, fact, templates, random),
                  fact.reference(),
                  provenance));
        }
      }
    }
    return withinBudget(samples, random);
  }

  private void admit(Template template) {
    Set<String> known = taxonomy.classes().stream().map(SceneClass::name).collect(toSet());
    template.classNames().stream()
        .filter(name -> !known.contains(name))
        .findFirst()
        .ifPresentOrElse(
            name ->
                limits.add(
                    "The template \"%s\" is not asked, as the taxonomy has no class \"%s\"."
                        .formatted(template.name(), name)),
            () -> usable.add(template));
  }

  private void countAnswers(Scene scene) {
    Evidence evidence = evidence(scene);
    for (Template template : usable) {
      if (template.balanced()) {
        for (Fact fact : facts(evidence, template)) {
          Question question = question(scene, template, fact);
          timesAsked.add(question);
          timesAnswered.add(new Answered(question, fact.reference()));
        }
      }
    }
  }

  private Evidence evidence(Scene scene) {
    Frame frame = scene.frame();
    return new Evidence(
        scene, selection.asked(frame), selection.census(frame.source()), taxonomy, templates);
  }

  private List<Fact> facts(Evidence evidence, Template template) {
    List<Fact> facts = new ArrayList<>(template.rule().facts(evidence, template).toList());
    if (template.most() == 0 || facts.size() <= template.most()) {
      return facts;
    }
    Collections.shuffle(facts, lots.random("most", evidence.scene().frame().id(), template.name()));
    return facts.subList(0, template.most());
  }

  /** The share of questions with this answer to keep. It is 0 if there is no other answer. */
  private double share(Scene scene, Template template, Fact fact) {
    Question question = question(scene, template, fact);
    int same = timesAnswered.count(new Answered(question, fact.reference()));
    return MOST_ODDS * (timesAsked.count(question) - same) / same;
  }

  /** Takes turns among tasks and categories, so that a crowd of cars cannot push out a fire. */
  private List<Sample> withinBudget(List<Sample> samples, RandomGenerator random) {
    if (samples.size() <= templates.mostPerFrame()) {
      return samples;
    }
    List<Integer> queue = new ArrayList<>(IntStream.range(0, samples.size()).boxed().toList());
    Collections.shuffle(queue, random);
    Multiset<Group> taken = HashMultiset.create();
    int[] turns = new int[samples.size()];
    for (int index : queue) {
      turns[index] =
          taken.add(new Group(samples.get(index).task(), samples.get(index).category()), 1);
    }
    queue.sort(comparingInt(index -> turns[index]));
    return queue.stream().limit(templates.mostPerFrame()).sorted().map(samples::get).toList();
  }

  private static Question question(Scene scene, Template template, Fact fact) {
    return new Question(scene.frame().source(), template.name(), fact.subject());
  }

  /** A rule's answer is as good as its worst label. */
  static Provenance provenance(Scene scene) {
    return scene.labels().stream()
        .map(Label::provenance)
        .filter(it -> it.review() != Provenance.Review.REJECTED && !it.trusted())
        .findFirst()
        .orElse(Provenance.RULE);
  }
}
