package org.roadsight.data.formats;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The labels that some sheets were drawn with, each with the values that its attributes take. */
final class Legend {
  private final Map<String, Set<String>> labels = new LinkedHashMap<>();
  private @Nullable List<String> covered;

  void add(String label, Collection<String> attributeValues) {
    labels.computeIfAbsent(label, _ -> new LinkedHashSet<>()).addAll(attributeValues);
  }

  void remove(String label) {
    labels.remove(label);
  }

  /** What was looked for, once all sheets are read. */
  List<String> covered(Lexicon lexicon) {
    if (covered == null) {
      covered = labels.keySet().stream().flatMap(it -> classes(it, lexicon)).distinct().toList();
    }
    return covered;
  }

  /**
   * The classes that a label stands for. Whoever sorts vehicles into cars and buses says nothing of
   * vans, so the kinds take the place of a category.
   */
  Stream<String> classes(String label, Lexicon lexicon) {
    List<String> kinds =
        labels.getOrDefault(label, Set.of()).stream()
            .filter(value -> lexicon.isKindOf(label, value))
            .toList();
    boolean stays =
        kinds.isEmpty() || lexicon.boxClass(label).filter(it -> !it.isCategory()).isPresent();
    return Stream.concat(stays ? Stream.of(label) : Stream.empty(), kinds.stream());
  }
}
