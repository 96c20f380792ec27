package org.roadsight.jobs.importing;

import static java.util.stream.Collectors.toSet;

import com.google.common.base.Splitter;
import com.google.common.collect.Multiset;
import com.google.common.collect.TreeMultiset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.roadsight.core.RoadsightException;
import org.roadsight.data.formats.Entry;
import org.roadsight.data.formats.LabelSet;
import org.roadsight.data.formats.Lexicon;
import org.roadsight.data.scene.Label;
import org.roadsight.data.scene.SceneClass;
import org.roadsight.data.text.Place;

/** Tells the user which of a set's names need a decision, and which may deserve one. */
final class ClassAdvice {
  private static final int MOST_UNKNOWN = 20;
  private static final int MOST_SUGGESTIONS = 3;

  private final ClassNames names;
  private final Lexicon lexicon;
  private final LabelSet set;
  private final Multiset<String> boxes = TreeMultiset.create();
  private final Multiset<String> tags = TreeMultiset.create();

  ClassAdvice(ClassNames names, LabelSet set) {
    this.names = names;
    this.lexicon = names.lexicon();
    this.set = set;
    for (Entry entry : set.entries()) {
      entry.boxes().forEach(box -> boxes.add(box.name()));
      tags.addAll(entry.tags());
    }
  }

  /** Fails with one line for each class that is used and has no meaning. */
  void requireKnownClasses() {
    List<String> lines = new ArrayList<>();
    for (String name : boxes.elementSet()) {
      if (!lexicon.isIgnored(name) && lexicon.boxClass(name).isEmpty()) {
        String uses = Wording.count(boxes.count(name), "box", "boxes");
        lines.add(names.unknown(name, uses, List.of("CLASS", "ignore")) + firstUse(name));
      }
    }
    for (String name : tags.elementSet()) {
      boolean folder = !set.firstUses().containsKey(name);
      if (lexicon.isIgnored(name)
          || lexicon.tag(name).isPresent()
          || (folder && Daylight.isMentioned(name))) {
        continue;
      }
      // A meaning for the name also gives one to its denial.
      String subject = folder ? name : name.replaceFirst("^no ", "");
      if (subject.equals(name) || !tags.contains(subject)) {
        String uses =
            (folder ? "a folder of " : "a tag of ")
                + Wording.count(tags.count(name), "picture", "pictures");
        lines.add(
            names.unknown(subject, uses, List.of("CLASS", "no-CLASS", "ignore")) + firstUse(name));
      }
    }
    if (lines.size() > MOST_UNKNOWN) {
      String rest = "And %d more.".formatted(lines.size() - MOST_UNKNOWN);
      lines.subList(MOST_UNKNOWN, lines.size()).clear();
      lines.add(rest);
    }
    if (!lines.isEmpty()) {
      throw new RoadsightException(String.join("\n", lines));
    }
  }

  /** A list of classes is often longer than what anyone looked for. */
  Optional<String> neverBoxed() {
    Set<SceneClass> boxed =
        boxes.elementSet().stream().flatMap(it -> lexicon.boxClass(it).stream()).collect(toSet());
    List<String> idle =
        set.entries().stream()
            .flatMap(it -> it.covered().stream())
            .distinct()
            .filter(
                it ->
                    lexicon
                        .boxClass(it)
                        .filter(
                            found ->
                                boxed.stream().noneMatch(other -> found.includes(other.name())))
                        .isPresent())
            .toList();
    return idle.stream()
        .findFirst()
        .map(
            first ->
                "Listed but never boxed, and so taken as absent: %s. If nobody looked, say so as in %s."
                    .formatted(Wording.examples(idle), ClassNames.option(first, "ignore")));
  }

  /** For a class folder that is imported by itself, apart from the classes beside it. */
  Optional<String> ownName(Path root) {
    String name = String.valueOf(root.toAbsolutePath().normalize().getFileName());
    return lexicon
        .tag(name)
        .filter(it -> it instanceof Label.Tag && boxes.isEmpty() && tags.isEmpty())
        .map(
            it ->
                "\"%s\" was not taken as a label. If it is one, import the folder above it, or add --tag '.=%s'."
                    .formatted(name, it.spelling()));
  }

  /** For pictures without labels whose folders or names merely contain a class word. */
  List<String> suggestions(List<PathTag> given) {
    Map<String, String> found = new LinkedHashMap<>();
    Set<String> seen = new HashSet<>();
    for (Entry entry : set.entries()) {
      if (entry.covered().isEmpty()
          && entry.tags().isEmpty()
          && given.stream().noneMatch(it -> it.path().matcher(entry.file()).find())) {
        List<String> steps = Splitter.on('/').splitToList(entry.file());
        for (String folder : steps.subList(0, steps.size() - 1)) {
          if (seen.add(folder) && !lexicon.isIgnored(folder)) {
            suggest(folder, "(^|/)" + escaped(folder) + "/", found);
          }
        }
        String start = steps.getLast().replaceFirst("[^\\p{L}]*(\\d.*|\\.\\w+)$", "");
        if (seen.add("/" + start)) {
          suggest(start, "(^|/)" + escaped(start), found);
        }
      }
    }
    return found.values().stream().limit(MOST_SUGGESTIONS).toList();
  }

  private void suggest(String name, String pattern, Map<String, String> found) {
    for (String meaning : names.mentionedIn(name)) {
      found.putIfAbsent(
          name,
          "\"%s\" was not taken as a label. If it is one, add --tag '%s=%s'."
              .formatted(name, pattern, meaning));
    }
  }

  /** Any character stands in for one that a shell or a pattern would read otherwise. */
  private static String escaped(String name) {
    return name.replaceAll("[^\\p{L}\\p{N} _-]", ".");
  }

  private String firstUse(String name) {
    Place place = set.firstUses().get(name);
    return place == null ? "" : " It is first used in " + place + ".";
  }
}
