package org.roadsight.jobs.export;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.toSet;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.roadsight.data.detection.Proposal;
import org.roadsight.data.scene.Label;
import org.roadsight.data.scene.Scene;
import org.roadsight.data.scene.SceneClass;
import org.roadsight.data.scene.Taxonomy;

/** The classes that an export of labels lists, in the taxonomy's order. */
final class ExportedClasses {
  /** What a first review asks for, if no detector has proposed anything. */
  private static final List<String> FIRST_CLASSES = List.of("person", "car");

  private ExportedClasses() {}

  /** Those that were boxed or looked for. */
  static Stream<String> of(Scene scene) {
    return Stream.concat(
        scene.coverage().keySet().stream(), scene.boxed().map(Label.Boxed::className));
  }

  static List<String> in(List<Scene> scenes, Taxonomy taxonomy) {
    return ordered(scenes.stream().flatMap(ExportedClasses::of).collect(toSet()), taxonomy);
  }

  /** Those in use. A first review also offers their sister classes, such as vans beside cars. */
  static List<String> toReview(
      List<Scene> scenes, Collection<Proposal> proposals, Taxonomy taxonomy) {
    Set<String> names = new HashSet<>(in(scenes, taxonomy));
    boolean first = names.isEmpty();
    proposals.forEach(proposal -> names.addAll(proposal.sightings().lookedFor()));
    if (names.isEmpty()) {
      FIRST_CLASSES.forEach(word -> taxonomy.find(word).ifPresent(it -> names.add(it.name())));
    }
    if (names.isEmpty()) {
      taxonomy.categories().stream()
          .filter(SceneClass::located)
          .forEach(it -> names.add(it.name()));
    }
    for (String name : first ? List.copyOf(names) : List.<String>of()) {
      if (!taxonomy.get(name).isCategory()) {
        names.addAll(taxonomy.categoryOf(name).subcategories());
      }
    }
    return ordered(names, taxonomy);
  }

  private static List<String> ordered(Set<String> names, Taxonomy taxonomy) {
    List<SceneClass> order = taxonomy.classes();
    return names.stream()
        .map(taxonomy::get)
        .sorted(comparingInt(order::indexOf))
        .map(SceneClass::name)
        .toList();
  }
}
