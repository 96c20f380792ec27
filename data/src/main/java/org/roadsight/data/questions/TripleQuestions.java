package org.roadsight.data.questions;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.roadsight.data.samples.DatasetFrame;
import org.roadsight.data.samples.Reference;
import org.roadsight.data.samples.Reference.Risks;
import org.roadsight.data.samples.Risk;
import org.roadsight.data.samples.Sample;
import org.roadsight.data.scene.Frame;
import org.roadsight.data.scene.Label;
import org.roadsight.data.scene.Provenance;
import org.roadsight.data.scene.Scene;
import org.roadsight.data.scene.SceneClass;
import org.roadsight.data.scene.Side;
import org.roadsight.data.scene.Taxonomy;

/** Asks which of three cameras show a risk, and what the risks are. */
final class TripleQuestions {
  private final List<Template> templates;
  private final Map<String, Hazard> wholeHazards;
  private final Views views;

  TripleQuestions(Templates templates, Taxonomy taxonomy, Views views) {
    this.templates = templates.all().stream().filter(it -> it.rule().isOfTriples()).toList();
    this.wholeHazards = Maps.uniqueIndex(templates.hazards(taxonomy), Hazard::factor);
    this.views = views;
  }

  boolean areAsked() {
    return !templates.isEmpty();
  }

  Triple ask(List<Scene> scenes, List<Hazard> hazards, Side side, RandomGenerator random) {
    List<Frame> frames = Lists.transform(scenes, Scene::frame);
    List<String> cameras = frames.stream().map(Frame::cluster).toList();
    var risks = new Risks(risks(scenes, hazards), scope(cameras, hazards));
    List<SceneClass> causes = hazards.stream().flatMap(it -> it.causes().stream()).toList();
    List<String> categories = causes.stream().map(SceneClass::category).distinct().toList();
    List<String> phrases =
        Lists.transform(hazards, it -> it.phrase(requireNonNull(wholeHazards.get(it.factor()))));
    List<Sample> samples = new ArrayList<>();
    for (Template template : templates) {
      samples.add(
          new Sample(
              Lists.transform(frames, Frame::id),
              template.task(),
              template.name(),
              categories.size() == 1 ? categories.getFirst() : Sample.SCENE,
              causes.stream().map(SceneClass::name).collect(joining("/")),
              Wording.any(template, random)
                  .replace("{hazards}", Wording.list(phrases, "and"))
                  .replace("{cameras}", Wording.list(cameras, "and")),
              template.rule() == Rule.RISKS
                  ? risks
                  : new Reference.Cameras(Risk.cameras(risks.risks()), cameras),
              provenance(scenes)));
    }
    var frame = DatasetFrame.of(frames, cameras.getFirst(), side).named(cameras);
    return new Triple(frame, List.copyOf(scenes), hazards, risks, List.copyOf(samples));
  }

  private List<Risk> risks(List<Scene> scenes, List<Hazard> hazards) {
    List<Risk> risks = new ArrayList<>();
    for (Scene scene : scenes) {
      List<Label> labels = Stream.<Label>concat(scene.boxed(), scene.tagged()).toList();
      hazards.forEach(it -> it.in(labels, views.camera(scene.frame())).ifPresent(risks::add));
    }
    return risks;
  }

  private Risks.Scope scope(List<String> cameras, List<Hazard> hazards) {
    return new Risks.Scope(
        cameras,
        hazards.stream().map(it -> new Risks.Factor(it.factor(), it.causeNames())).toList(),
        cameras.stream()
            .flatMap(id -> views.camera(id).zonedDirections().stream())
            .distinct()
            .toList());
  }

  private static Provenance provenance(List<Scene> scenes) {
    return scenes.stream()
        .map(Questioner::provenance)
        .filter(it -> !it.trusted())
        .findFirst()
        .orElse(Provenance.RULE);
  }
}
