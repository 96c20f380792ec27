package org.roadsight.jobs.label;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.roadsight.core.files.Sha256;
import org.roadsight.data.detection.Traits;
import org.roadsight.data.samples.Spread;
import org.roadsight.data.scene.Label;
import org.roadsight.data.scene.Scene;
import org.roadsight.data.scene.SceneClass;
import org.roadsight.data.scene.Taxonomy;
import org.roadsight.data.workspace.FrameStore;
import org.roadsight.engine.detection.Catalogue;
import org.roadsight.engine.detection.LabelledPicture;
import org.roadsight.vision.decoding.PictureFiles;

/** What the trusted labels of the training cameras can teach a detector. */
final class Syllabus {
  private final Taxonomy taxonomy;
  private final Map<String, String> categoryOfClass = new LinkedHashMap<>();
  private final List<String> traits = new ArrayList<>();
  private final List<Scene> scenes;

  Syllabus(List<Scene> training, Taxonomy taxonomy) {
    this.taxonomy = taxonomy;
    Multiset<String> boxes = HashMultiset.create();
    Set<String> tagged = new TreeSet<>();
    for (Scene scene : training) {
      scene.boxed().forEach(label -> boxes.add(label.className()));
      scene.tagged().forEach(tag -> tagged.add(tag.className()));
    }
    for (SceneClass of : taxonomy.classes()) {
      // Only a frame where all of a class are boxed shows what is not one. A category is a class in
      // its own right if most of its boxes name no kind.
      int ofItsKinds = of.subcategories().stream().mapToInt(boxes::count).sum();
      if (boxes.count(of.name()) > ofItsKinds
          && training.stream().anyMatch(scene -> scene.isComplete(of))) {
        categoryOfClass.put(of.name(), of.category());
      }
    }
    tagged.stream().filter(trait -> varies(trait, training)).forEach(traits::add);
    if (!isEmpty()) {
      Stream.of(Traits.NIGHT, Traits.HIGHWAY)
          .filter(it -> varies(it, training))
          .forEach(traits::add);
    }
    this.scenes =
        training.stream()
            .filter(
                it -> !(targets(it).isEmpty() && complete(it).isEmpty() && truths(it).isEmpty()))
            .toList();
  }

  boolean isEmpty() {
    return categoryOfClass.isEmpty() && traits.isEmpty();
  }

  /** The frames that teach something. */
  List<Scene> scenes() {
    return scenes;
  }

  /** The pixel hashes of those frames. */
  Set<String> pictures() {
    return scenes.stream().map(it -> it.frame().pixelHash()).collect(toSet());
  }

  Set<String> classes() {
    return categoryOfClass.keySet();
  }

  List<String> traits() {
    return traits;
  }

  Catalogue catalogue() {
    return new Catalogue(categoryOfClass, traits);
  }

  /** The same as long as there is nothing new to learn. */
  String fingerprint() {
    return Sha256.ofValue(
        scenes.stream()
            .map(it -> List.of(it.frame().pixelHash(), targets(it), complete(it), truths(it)))
            .map(Sha256::ofValue)
            .sorted()
            .toList());
  }

  /** At most so many of these frames for each answer of each trait, from all their cameras. */
  List<Scene> examplesOfTraits(List<Scene> among, int perAnswer) {
    List<Scene> spread = Spread.of(among);
    List<Scene> examples = new ArrayList<>();
    for (String trait : traits) {
      for (boolean answer : List.of(true, false)) {
        spread.stream()
            .filter(scene -> Traits.truth(trait, scene, taxonomy).equals(Optional.of(answer)))
            .limit(perAnswer)
            .forEach(examples::add);
      }
    }
    return examples.stream().distinct().toList();
  }

  LabelledPicture lesson(Scene scene, FrameStore store) {
    Path file = store.pictureFile(scene.frame().pixelHash());
    return new LabelledPicture(
        () -> PictureFiles.read(file), targets(scene), complete(scene), truths(scene));
  }

  /** A box of a kind that is not taught still shows one of its category. */
  private List<LabelledPicture.Target> targets(Scene scene) {
    List<LabelledPicture.Target> targets = new ArrayList<>();
    for (Label.Boxed label : scene.boxed().toList()) {
      String category = taxonomy.get(label.className()).category();
      if (categoryOfClass.containsValue(category)) {
        String name = categoryOfClass.containsKey(label.className()) ? label.className() : category;
        targets.add(new LabelledPicture.Target(name, label.box()));
      }
    }
    return targets;
  }

  private Set<String> complete(Scene scene) {
    Set<String> complete = new TreeSet<>();
    categoryOfClass.forEach(
        (name, category) -> {
          if (scene.isComplete(taxonomy.get(name))) {
            complete.add(name);
          }
          if (scene.isCompleteAmong(taxonomy.get(category), classes(), taxonomy)) {
            complete.add(category);
          }
        });
    return complete;
  }

  private Map<String, Boolean> truths(Scene scene) {
    Map<String, Boolean> known = new TreeMap<>();
    traits.forEach(it -> Traits.truth(it, scene, taxonomy).ifPresent(is -> known.put(it, is)));
    return known;
  }

  private boolean varies(String trait, List<Scene> training) {
    return training.stream()
            .flatMap(it -> Traits.truth(trait, it, taxonomy).stream())
            .distinct()
            .count()
        == 2;
  }
}
