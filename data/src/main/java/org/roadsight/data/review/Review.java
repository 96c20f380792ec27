package org.roadsight.data.review;

import static java.util.Objects.requireNonNull;
import static org.roadsight.data.scene.Provenance.REVIEWER;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.picture.Box;
import org.roadsight.data.scene.Correction;
import org.roadsight.data.scene.Coverage;
import org.roadsight.data.scene.Label;
import org.roadsight.data.scene.Presence;
import org.roadsight.data.scene.SceneClass;
import org.roadsight.data.scene.Statements;
import org.roadsight.data.scene.Taxonomy;

/**
 * A whole frame as a person wants it.
 *
 * @param complete the classes of which they say that every instance has a box
 * @param tags by {@link Statements subject}; one that is left out is unknown
 */
public record Review(List<Drawn> boxes, Set<String> complete, Map<String, Presence> tags) {
  public record Drawn(String name, Box box) {
    public Drawn {
      requireNonNull(name, "name");
      requireNonNull(box, "box");
    }
  }

  public Review {
    boxes = List.copyOf(boxes);
    complete = Set.copyOf(complete);
    tags = Map.copyOf(tags);
  }

  /** Takes the place of the frame's earlier correction. Fails if it contradicts itself. */
  public Correction of(Dossier dossier, Taxonomy taxonomy) {
    check(taxonomy);
    return new Correction(
        boxes.stream().map(it -> new Label.Boxed(it.name(), it.box(), REVIEWER)).toList(),
        coverage(dossier, taxonomy),
        changedTags(dossier, taxonomy));
  }

  /** A class that is not said to be complete is partial if it has a box, and else unknown. */
  private Map<String, Coverage> coverage(Dossier dossier, Taxonomy taxonomy) {
    Map<String, Coverage> coverage = new HashMap<>();
    Stream.of(
            dossier.trusted().coverage().keySet().stream(),
            dossier.imported().boxed().map(Label.Boxed::className),
            dossier.awaiting(taxonomy).stream(),
            complete.stream())
        .flatMap(names -> names)
        .forEach(name -> coverage.put(name, Coverage.UNKNOWN));
    boxes.forEach(it -> coverage.put(it.name(), Coverage.PARTIAL));
    complete.stream()
        .filter(name -> complete.containsAll(taxonomy.get(name).subcategories()))
        .forEach(name -> coverage.put(name, Coverage.COMPLETE));
    return coverage;
  }

  /** A tag that is left as it was imported keeps its origin, and goes on following its source. */
  private Map<String, Presence> changedTags(Dossier dossier, Taxonomy taxonomy) {
    Map<String, Presence> imported = Statements.among(dossier.imported().labels());
    Set<String> subjects = new HashSet<>(tags.keySet());
    subjects.addAll(imported.keySet());
    subjects.addAll(Statements.among(dossier.labels(taxonomy)).keySet());
    Correction earlier = dossier.correction();
    Set<String> decided = earlier == null ? Set.of() : earlier.tags().keySet();
    subjects.addAll(decided);
    Map<String, Presence> changed = new HashMap<>();
    for (String subject : subjects) {
      Presence wanted = tags.getOrDefault(subject, Presence.UNKNOWN);
      if (wanted != imported.get(subject) || decided.contains(subject)) {
        changed.put(subject, wanted);
      }
    }
    return changed;
  }

  private void check(Taxonomy taxonomy) {
    complete.forEach(taxonomy::get);
    for (Drawn drawn : boxes) {
      if (drawn.box().area() == 0) {
        throw new RoadsightException(
            "A box of %s has no area. Resize it or delete it."
                .formatted(taxonomy.get(drawn.name()).name()));
      }
    }
    List<String> there =
        Stream.concat(boxes.stream().map(Drawn::name), classes(Presence.YES))
            .map(name -> taxonomy.get(name).name())
            .toList();
    for (SceneClass absent : classes(Presence.NO).map(taxonomy::get).toList()) {
      for (String name : there) {
        if (absent.includes(name)) {
          throw new RoadsightException(
              "A tag says that there is no %s, but the frame has %s. Change one of the two."
                  .formatted(absent.name(), name));
        }
      }
    }
  }

  private Stream<String> classes(Presence tagged) {
    return tags.keySet().stream()
        .filter(it -> tags.get(it) == tagged)
        .filter(it -> !it.equals(Statements.NIGHT) && !it.equals(Statements.HIGHWAY));
  }
}
