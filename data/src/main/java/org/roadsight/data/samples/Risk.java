package org.roadsight.data.samples;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;

import java.util.LinkedHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One risk that one camera shows (LTD 3.1).
 *
 * @param factor what contributes to it: "heavy traffic"
 * @param objects the classes that cause it or are caught in it, as far as they are known
 * @param direction the road direction in which they are, if that is known
 */
public record Risk(String camera, String factor, List<String> objects, @Nullable String direction) {
  public Risk {
    objects = List.copyOf(objects);
  }

  /** A sentence for each camera: "Camera 1701: heavy traffic (car, van) towards City; spill." */
  public static String describe(List<Risk> risks) {
    return risks.stream()
        .collect(groupingBy(Risk::camera, LinkedHashMap::new, mapping(Risk::phrase, joining("; "))))
        .entrySet()
        .stream()
        .map(camera -> "Camera " + camera.getKey() + ": " + camera.getValue() + ".")
        .collect(joining(" "));
  }

  /** The cameras that show any of the risks, each once and in order. */
  public static List<String> cameras(List<Risk> risks) {
    return risks.stream().map(Risk::camera).distinct().toList();
  }

  public Risk at(String otherCamera) {
    return new Risk(otherCamera, factor, objects, direction);
  }

  private String phrase() {
    return factor
        + (objects.isEmpty() ? "" : " (" + String.join(", ", objects) + ")")
        + (direction == null ? "" : " towards " + direction);
  }
}
