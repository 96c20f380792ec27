package org.roadsight.data.questions;

import static java.util.Comparator.comparingDouble;

import com.google.common.collect.ImmutableList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.roadsight.core.picture.Box;
import org.roadsight.data.scene.Presence;
import org.roadsight.data.scene.Scene;
import org.roadsight.data.scene.SceneClass;
import org.roadsight.data.scene.Taxonomy;

/** What rules have to go on for one frame. What several of them need is worked out once. */
final class Evidence {
  /** A box is the largest only if the next has less than this share of its area. */
  private static final double CLEARLY_SMALLER = 0.75;

  /** The order in which a grounded model reads them, so that it has only to copy. */
  private static final Comparator<Box> LARGEST_FIRST =
      comparingDouble(Box::area).reversed().thenComparingDouble(Box::x1);

  private final Scene scene;
  private final List<SceneClass> asked;
  private final Census source;
  private final Taxonomy taxonomy;
  private final Templates templates;
  private final List<SceneClass> located;
  private final Map<String, List<Box>> boxes = new HashMap<>();
  private final Map<String, Presence> presences = new HashMap<>();

  Evidence(
      Scene scene, List<SceneClass> asked, Census source, Taxonomy taxonomy, Templates templates) {
    this.scene = scene;
    this.asked = asked;
    this.source = source;
    this.taxonomy = taxonomy;
    this.templates = templates;
    this.located =
        asked.stream()
            .filter(of -> of.located() && scene.isComplete(of))
            .filter(of -> !of.isCategory() || kindsOf(of).stream().noneMatch(scene::isComplete))
            .toList();
  }

  Scene scene() {
    return scene;
  }

  /** The classes for which the frame is a positive or a sampled negative. */
  List<SceneClass> asked() {
    return asked;
  }

  /** What the frames of its source show. */
  Census source() {
    return source;
  }

  Templates templates() {
    return templates;
  }

  Presence presence(SceneClass of) {
    return presences.computeIfAbsent(of.name(), _ -> scene.presence(of));
  }

  /** The largest first. */
  List<Box> boxes(SceneClass of) {
    return boxes.computeIfAbsent(
        of.name(), _ -> ImmutableList.sortedCopyOf(LARGEST_FIRST, scene.boxes(of)));
  }

  /** The subcategories that occur in the source. */
  List<SceneClass> kindsOf(SceneClass category) {
    return source.kindsOf(category);
  }

  /** The asked classes whose boxes are all known. A category stands in for unknown kinds only. */
  Stream<SceneClass> located() {
    return located.stream();
  }

  Optional<Box> largest(SceneClass of) {
    List<Box> all = boxes(of);
    boolean isTied = all.size() > 1 && all.get(1).area() >= CLEARLY_SMALLER * all.get(0).area();
    return all.isEmpty() || isTied ? Optional.empty() : Optional.of(all.getFirst());
  }

  List<SceneClass> classesOf(Template template) {
    return template.classNames().stream().map(taxonomy::get).toList();
  }
}
