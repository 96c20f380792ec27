package org.roadsight.jobs.grounding;

import static java.util.Comparator.comparingDouble;

import com.google.common.base.Splitter;
import com.google.common.collect.Maps;
import com.google.common.collect.Streams;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.roadsight.core.RoadsightException;
import org.roadsight.data.detection.Sightings;
import org.roadsight.data.questions.Hazard;
import org.roadsight.data.questions.Template;
import org.roadsight.data.questions.Templates;
import org.roadsight.data.questions.Views;
import org.roadsight.data.samples.Reference;
import org.roadsight.data.samples.Reference.Boxes;
import org.roadsight.data.samples.Reference.Cameras;
import org.roadsight.data.samples.Reference.Choice;
import org.roadsight.data.samples.Reference.Count;
import org.roadsight.data.samples.Reference.Names;
import org.roadsight.data.samples.Reference.Risks;
import org.roadsight.data.samples.Reference.YesNo;
import org.roadsight.data.samples.Risk;
import org.roadsight.data.samples.Sample;
import org.roadsight.data.scene.RoadType;
import org.roadsight.data.scene.SceneClass;
import org.roadsight.data.scene.Taxonomy;
import org.roadsight.data.scene.TimePeriod;

/** The detector with no language model: its sightings answer by the rule of each template. */
public final class RuleAnswers {
  private final Taxonomy taxonomy;
  private final Map<String, Template> templates;
  private final List<Hazard> hazards;
  private final Views views;

  public RuleAnswers(Taxonomy taxonomy, Templates templates, Views views) {
    this.hazards = templates.hazards(taxonomy);
    this.views = views;
    this.taxonomy = taxonomy;
    this.templates = Maps.uniqueIndex(templates.all(), Template::name);
  }

  /** Takes the sightings in each of the sample's frames, in order. */
  public Reference answer(Sample sample, List<Sightings> each) {
    return switch (sample.reference()) {
      case Cameras(_, var shown) -> new Cameras(Risk.cameras(risks(sample, shown, each)), shown);
      case Risks(_, var scope, _) -> new Risks(risks(sample, scope.cameras(), each), scope);
      default -> answer(sample, each.getFirst());
    };
  }

  private List<Risk> risks(Sample sample, List<String> cameras, List<Sightings> each) {
    List<SceneClass> causes = classes(Splitter.on('/').splitToList(sample.subject()));
    List<Hazard> asked = hazards.stream().flatMap(it -> it.narrowedTo(causes).stream()).toList();
    return Streams.zip(
            cameras.stream(),
            each.stream(),
            (camera, sightings) -> Sighted.risks(sightings, asked, views.camera(camera)))
        .flatMap(List::stream)
        .toList();
  }

  private Reference answer(Sample sample, Sightings sightings) {
    // Only what the question itself shows is passed on, never its answer.
    List<String> options =
        switch (sample.reference()) {
          case Choice choice -> choice.options();
          case Names names -> names.options();
          default -> List.of();
        };
    List<Sighted> about = sighted(Splitter.on('/').splitToList(sample.subject()), sightings);
    Template template = templates.get(sample.template());
    if (template == null || (about.isEmpty() && !sample.subject().equals(Sample.SCENE))) {
      throw new RoadsightException(
          "The dataset asks \"%s\" about \"%s\", which %s or %s no longer has. Run \"roadsight generate\" again."
              .formatted(sample.template(), sample.subject(), Templates.FILE, Taxonomy.FILE));
    }
    return answer(template, about, options, sightings);
  }

  private Reference answer(
      Template template, List<Sighted> about, List<String> options, Sightings sightings) {
    return switch (template.rule()) {
      case PRESENCE -> new YesNo(about.getFirst().isThere());
      case KINDS -> new Names(present(options, sightings), options);
      case COUNT -> new Count(about.getFirst().boxes().size());
      case BOXES, EVERY_BOX -> new Boxes(about.getFirst().boxes());
      case LARGEST_BOX -> new Boxes(about.getFirst().boxes().stream().limit(1).toList());
      case SIDE_OF_PICTURE -> new Choice(about.getFirst().sideOfPicture(), options);
      case SIDE_OF_OTHER -> new Choice(about.getFirst().sideOf(about.getLast()), options);
      case BUSIER_HALF -> new Choice(about.getFirst().busierHalf(), options);
      case MORE -> new Choice(greatest(about, it -> it.boxes().size()), options);
      case NEARER -> new Choice(greatest(about, Sighted::nearness), options);
      case TIME_PERIOD ->
          new Choice(sightings.timePeriod() == TimePeriod.NIGHT ? "night" : "day", options);
      case HIGHWAY -> new YesNo(sightings.roadType() == RoadType.HIGHWAY);
      case ANY_OF -> new YesNo(!present(template.classNames(), sightings).isEmpty());
      case ONE_OF ->
          new Choice(
              present(options, sightings).stream().findFirst().orElse(options.getLast()), options);
      case CAPTION -> new Reference.Text("");
      case RISKY_CAMERAS, RISKS -> throw new IllegalArgumentException("not about one frame");
    };
  }

  private List<String> present(List<String> names, Sightings sightings) {
    return sighted(names, sightings).stream()
        .filter(Sighted::isThere)
        .map(it -> it.of().name())
        .toList();
  }

  private List<Sighted> sighted(List<String> names, Sightings sightings) {
    return classes(names).stream().map(of -> Sighted.in(sightings, of)).toList();
  }

  /** Names of no class, such as "clear", are passed over. */
  private List<SceneClass> classes(List<String> names) {
    return names.stream()
        .flatMap(name -> taxonomy.find(name).filter(of -> of.name().equals(name)).stream())
        .toList();
  }

  private static String greatest(List<Sighted> classes, ToDoubleFunction<Sighted> measure) {
    return Collections.max(classes, comparingDouble(measure)).of().name();
  }
}
