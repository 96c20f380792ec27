package org.roadsight.data.questions;

import com.google.common.collect.ImmutableListMultimap;
import com.google.common.collect.Multimaps;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.roadsight.data.scene.Presence;
import org.roadsight.data.scene.Scene;
import org.roadsight.data.scene.SceneClass;
import org.roadsight.data.scene.Taxonomy;

/** Which classes some frame of a source shows, and which some frame is known to lack. */
final class Census {
  private final Set<String> present;
  private final Set<String> absent;
  private final ImmutableListMultimap<String, SceneClass> kinds;

  Census(List<Scene> scenes, Taxonomy taxonomy) {
    present = everFound(Presence.YES, scenes, taxonomy);
    absent = everFound(Presence.NO, scenes, taxonomy);
    kinds =
        Multimaps.index(
            taxonomy.classes().stream().filter(of -> !of.isCategory() && occurs(of)).iterator(),
            SceneClass::category);
  }

  boolean occurs(SceneClass of) {
    return present.contains(of.name());
  }

  boolean isEverAbsent(SceneClass of) {
    return absent.contains(of.name());
  }

  /** The subcategories that occur. */
  List<SceneClass> kindsOf(SceneClass category) {
    return kinds.get(category.name());
  }

  private static Set<String> everFound(Presence presence, List<Scene> scenes, Taxonomy taxonomy) {
    return taxonomy.classes().stream()
        .filter(of -> scenes.stream().anyMatch(scene -> scene.presence(of) == presence))
        .map(SceneClass::name)
        .collect(Collectors.toSet());
  }
}
