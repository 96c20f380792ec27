package org.roadsight.jobs.importing;

import static org.roadsight.data.scene.Provenance.IMPORTED;

import com.google.common.collect.Multiset;
import com.google.common.collect.TreeMultiset;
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

/** Puts a set's labels, and the user's tags, into the taxonomy's terms. */
final class Labeller {
  private static final int MAX_LISTED = 20;

  private final ClassNames names;
  private final Coverage coverage;
  private final Map<PathTag, Label> tags = new LinkedHashMap<>();
  private final Map<List<String>, Map<String, Coverage>> coverages = new HashMap<>();

  Labeller(ClassNames names, ImportOptions options) {
    this.names = names;
    this.coverage = options.coverage();
    options.tags().forEach(tag -> tags.put(tag, names.require(tag.label(), tag.toString())));
  }

  /** Recognises the format and reads it. Fails if it uses a class that has no meaning. */
  LabelSet read(Listing listing) {
    LabelSet set =
        LabelSet.read(
            listing,
            name -> names.folderLabel(name).filter(Label.Tag.class::isInstance).isPresent());
    requireKnownClasses(set.entries());
    return set;
  }

  /** Fails with one line for each class that is used and has no meaning. */
  void requireKnownClasses(List<Entry> entries) {
    Multiset<String> boxes = TreeMultiset.create();
    Multiset<String> folders = TreeMultiset.create();
    for (Entry entry : entries) {
      entry.boxes().forEach(box -> boxes.add(box.name()));
      folders.addAll(entry.tags());
    }
    List<String> lines = new ArrayList<>();
    for (String name : boxes.elementSet()) {
      if (!names.isIgnored(name) && names.boxClass(name).isEmpty()) {
        String uses = Wording.count(boxes.count(name), "box", "boxes");
        lines.add(names.unknown(name, uses, List.of("CLASS", "ignore")));
      }
    }
    for (String name : folders.elementSet()) {
      if (!names.isIgnored(name)
          && names.folderLabel(name).isEmpty()
          && !Daylight.isMentioned(name)) {
        String uses = "a folder of " + Wording.count(folders.count(name), "picture", "pictures");
        lines.add(names.unknown(name, uses, List.of("CLASS", "no-CLASS", "ignore")));
      }
    }
    if (lines.size() > MAX_LISTED) {
      String rest = "And %d more.".formatted(lines.size() - MAX_LISTED);
      lines.subList(MAX_LISTED, lines.size()).clear();
      lines.add(rest);
    }
    if (!lines.isEmpty()) {
      throw new RoadsightException(String.join("\n", lines));
    }
  }

  List<Label> labels(Entry entry) {
    List<Label> labels = new ArrayList<>(boxes(entry, IMPORTED));
    Map<String, Label> statements = new LinkedHashMap<>();
    for (String folder : entry.tags()) {
      names
          .folderLabel(folder)
          .ifPresent(it -> state(statements, it, entry, "the folder " + folder));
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
    return coverages.computeIfAbsent(
        entry.covered(),
        covered -> {
          Map<String, Coverage> known = new HashMap<>();
          covered.forEach(name -> names.boxClass(name).ifPresent(it -> known.put(it, coverage)));
          return coverage == Coverage.UNKNOWN ? Map.of() : Map.copyOf(known);
        });
  }

  private List<Label.Boxed> boxes(Entry entry, Provenance provenance) {
    return entry.boxes().stream()
        .flatMap(
            box ->
                names
                    .boxClass(box.name())
                    .map(name -> new Label.Boxed(name, box.box(), provenance))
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
