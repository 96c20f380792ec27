package org.roadsight.engine.detection;

import com.google.common.primitives.Floats;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * What a detector learns.
 *
 * @param categoryOfClass each class that it boxes, with the category that a vaguer label would name
 * @param traits the statements about a whole picture that it judges
 */
public record Catalogue(Map<String, String> categoryOfClass, List<String> traits) {
  public Catalogue {
    categoryOfClass = Collections.unmodifiableMap(new TreeMap<>(categoryOfClass));
    traits = List.copyOf(traits);
  }

  /** In the order of the network's outputs. */
  List<String> classes() {
    return List.copyOf(categoryOfClass.keySet());
  }

  /** Of a class. A category is its own. */
  String category(String name) {
    return categoryOfClass.getOrDefault(name, name);
  }

  /** For each class, 1 if it or its category is among the names, else 0. */
  float[] among(Set<String> names) {
    return Floats.toArray(
        categoryOfClass.entrySet().stream()
            .map(
                entry -> names.contains(entry.getKey()) || names.contains(entry.getValue()) ? 1 : 0)
            .toList());
  }
}
