package org.roadsight.jobs.importing;

import static org.roadsight.data.scene.Provenance.IMPORTED;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.roadsight.core.RoadsightException;
import org.roadsight.data.formats.Entry;
import org.roadsight.data.formats.LabelSet;
import org.roadsight.data.formats.Listing;
import org.roadsight.data.scene.Correction;
import org.roadsight.data.scene.Coverage;
import org.roadsight.data.scene.Label;
import org.roadsight.data.scene.Provenance;
import org.roadsight.data.scene.SceneClass;

/** Puts a set's labels, and the user's tags, into the taxonomy's terms. */
final class Labeller {

  private final ClassNames names;
  private final Coverage coverage;
  private final Map<PathTag, Label> tags = new LinkedHashMap<>();
  private final Map<List<List<String>>, Map<String, Coverage>> coverages = new HashMap<>();

  Labeller(ClassNames names, ImportOptions options) {
    this.names = names;
    this.coverage = options.coverage();
    options.tags().forEach(tag -> tags.put(tag, names.require(tag.label(), tag.toString())));
  }

  /** Recognises the format and reads it. Fails if it uses a class that has no meaning. */
  LabelSet read(Listing listing) {
    LabelSet set = LabelSet.read(listing, names.lexicon(), new FootageSizes());
    var advice = new ClassAdvice(names, set);
    advice.requireKnownClasses();
    List<String> remarks = new ArrayList<>();
    advice.neverBoxed().filter(_ -> coverage == Coverage.COMPLETE).ifPresent(remarks::add);
    advice.ownName(listing.root()).filter(_ -> tags.isEmpty()).ifPresent(remarks::add);
    remarks.addAll(advice.suggestions(List.copyOf(tags.keySet())));
    return set.withRemarks(remarks);
  }

  /** Likewise for an export that has come back. */
  LabelSet readReturned(Listing listing) {
    LabelSet set = LabelSet.readReturned(listing, names.lexicon(), new FootageSizes());
    new ClassAdvice(names, set).requireKnownClasses();
    return set;
  }

  List<Label> labels(Entry entry) {
    List<Label> labels = new ArrayList<>(boxes(entry, IMPORTED));
    Map<String, Label> statements = new LinkedHashMap<>();
    for (String tag : entry.tags()) {
      names
          .lexicon()
          .tag(tag)
          .ifPresent(it -> state(statements, it, entry, "the folder or tag " + tag));
    }
    tags.forEach(
        (tag, label) -> {
          if (tag.path().matcher(entry.file()).find()) {
            state(statements, label, entry, tag.toString());
          }
        });
    labels.addAll(statements.values());
    return labels;
  }

  Correction correction(Entry entry) {
    return new Correction(boxes(entry, Provenance.REVIEWER), coverage(entry));
  }

  Map<String, Coverage> coverage(Entry entry) {
    return coverage == Coverage.UNKNOWN
        ? Map.of()
        : coverages.computeIfAbsent(
            List.of(entry.covered(), entry.partial()), _ -> workOutCoverage(entry));
  }

  /** A crowd of cars also leaves the vehicles partial, and a crowd of vehicles the cars. */
  private Map<String, Coverage> workOutCoverage(Entry entry) {
    List<SceneClass> partial = classes(entry.partial());
    Map<String, Coverage> known = new HashMap<>();
    for (SceneClass covered : classes(entry.covered())) {
      boolean gaps =
          partial.stream()
              .anyMatch(it -> it.includes(covered.name()) || covered.includes(it.name()));
      known.put(covered.name(), gaps ? Coverage.PARTIAL : coverage);
    }
    return Map.copyOf(known);
  }

  private List<SceneClass> classes(List<String> words) {
    return words.stream().flatMap(it -> names.lexicon().boxClass(it).stream()).toList();
  }

  private List<Label.Boxed> boxes(Entry entry, Provenance provenance) {
    return entry.boxes().stream()
        .flatMap(
            box ->
                names
                    .lexicon()
                    .boxClass(box.name())
                    .map(it -> new Label.Boxed(it.name(), box.box(), provenance))
                    .stream())
        .toList();
  }

  private static void state(Map<String, Label> statements, Label label, Entry entry, String by) {
    String subject = label instanceof Label.Tag tag ? tag.className() : label.getClass().getName();
    Label earlier = statements.putIfAbsent(subject, label);
    if (earlier != null && !earlier.equals(label)) {
      throw new RoadsightException(
          "%s: %s contradicts an earlier tag or folder. Let only one of them apply to it."
              .formatted(entry.file(), by));
    }
  }
}
