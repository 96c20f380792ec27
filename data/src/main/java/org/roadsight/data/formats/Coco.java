package org.roadsight.data.formats;

import static java.util.stream.Collectors.toSet;
import static org.roadsight.data.text.JsonFile.number;
import static org.roadsight.data.text.JsonFile.text;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.MultimapBuilder;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.roadsight.data.text.JsonFile;
import org.roadsight.data.text.Place;
import tools.jackson.databind.JsonNode;

/** COCO's JSON. Its three lists come in any order, and only the boxes are held in memory. */
final class Coco {
  private record Annotation(
      String category, List<String> attributes, Extent extent, Kind kind, Place place) {}

  private enum Kind {
    OBJECT,
    CROWD,
    IGNORED,
    GUESS
  }

  private final Legend legend = new Legend();
  private final Map<String, Sheet> images = new LinkedHashMap<>();
  private final Map<String, String> categories = new LinkedHashMap<>();
  private final Set<String> parents = new HashSet<>();
  private final Map<String, String> usedIds = new HashMap<>();
  private final ListMultimap<String, Annotation> annotations =
      MultimapBuilder.linkedHashKeys().arrayListValues().build();

  private Coco() {}

  static List<Sheet> read(Survey survey) {
    // A file that lists only pictures has had its labels withheld, and says nothing of them.
    Set<Path> annotated = survey.json("annotations").collect(toSet());
    return survey
        .json("images")
        .flatMap(file -> new Coco().read(file, annotated.contains(file), survey.remarks).stream())
        .toList();
  }

  private List<Sheet> read(Path file, boolean annotated, Remarks remarks) {
    JsonFile.read(
        file,
        annotated ? Set.of("images", "categories", "annotations") : Set.of(),
        part -> {
          switch (part.key()) {
            case "images" -> image(part.value(), part.place());
            case "categories" -> category(part.value(), part.place());
            case "annotations" -> annotation(part.value(), part.place());
            default -> {}
          }
        });
    if (categories.isEmpty() && usedIds.isEmpty()) {
      return List.of();
    }
    categories.forEach(
        (id, name) -> {
          // Roboflow lists the project as a parent of the classes, and nobody looked for that.
          if (usedIds.containsKey(id) || !parents.contains(name)) {
            legend.add(name, List.of());
          }
        });
    images.forEach(
        (id, sheet) ->
            sheet.attempt(() -> annotations.removeAll(id).forEach(it -> add(it, sheet))));
    annotations.forEach(
        (id, stray) -> remarks.add(Matching.NO_PICTURE, stray.place() + ": image_id " + id));
    return List.copyOf(images.values());
  }

  private void image(JsonNode image, Place place) {
    var sheet = new Sheet(place, legend);
    sheet.names =
        Stream.of("file_name", "coco_url")
            .map(key -> text(image.path(key)))
            .filter(it -> !it.isEmpty())
            .limit(1)
            .toList();
    sheet.declareSize(number(image.path("width")), number(image.path("height")));
    if (images.put(id(image.path("id")), sheet) != null) {
      throw place.error("an earlier picture has the same id. Give each its own.");
    }
  }

  private void category(JsonNode category, Place place) {
    String name = text(category.path("name"));
    String earlier = categories.put(id(category.path("id")), name);
    if (earlier != null && !earlier.equals(name)) {
      throw place.error("\"%s\" has the id of \"%s\". Give each its own.".formatted(name, earlier));
    }
    if (!text(category.path("supercategory")).equals(name)) {
      parents.add(text(category.path("supercategory")));
    }
  }

  private void annotation(JsonNode node, Place place) {
    if (!node.has("category_id") && !node.has("bbox")) {
      return; // a caption, or the parts of a panoptic mask
    }
    JsonNode box = node.path("bbox");
    Extent extent =
        box.isEmpty()
            ? Extent.of(node.path("segmentation"))
            : box.size() != 4
                ? Extent.of()
                : Extent.sized(
                    number(box.path(0)),
                    number(box.path(1)),
                    number(box.path(2)),
                    number(box.path(3)));
    List<String> attributes =
        node.has("attributes")
            ? node.path("attributes")
                .valueStream()
                .filter(JsonNode::isString)
                .map(JsonFile::text)
                .toList()
            : List.of();
    String category = usedIds.computeIfAbsent(id(node.path("category_id")), id -> id);
    annotations.put(
        id(node.path("image_id")), new Annotation(category, attributes, extent, kind(node), place));
  }

  private void add(Annotation annotation, Sheet sheet) {
    String name = categories.get(annotation.category());
    Place place = annotation.place();
    if (name == null) {
      throw place.error(
          "category_id %s is not among the categories. Add it.".formatted(annotation.category()));
    }
    switch (annotation.kind()) {
      case OBJECT -> sheet.add(name, annotation.attributes(), annotation.extent(), place);
      case IGNORED -> sheet.partial.add(name);
      case CROWD -> {
        sheet.partial.add(name);
        sheet.tags.add(name);
      }
      case GUESS ->
          throw place.error("a score is a detector's confidence. Check the boxes, then remove it.");
    }
  }

  private static Kind kind(JsonNode node) {
    if (number(node.path("score")) < 1) {
      return Kind.GUESS;
    }
    return isSet(node.path("ignore"))
        ? Kind.IGNORED
        : isSet(node.path("iscrowd")) ? Kind.CROWD : Kind.OBJECT;
  }

  private static boolean isSet(JsonNode flag) {
    return flag.booleanValue(false) || number(flag) > 0;
  }

  /** Exporters write the same id as 7, "7" and 7.0. */
  private static String id(JsonNode id) {
    String text = text(id);
    return text.endsWith(".0") ? text.substring(0, text.length() - 2) : text;
  }
}
