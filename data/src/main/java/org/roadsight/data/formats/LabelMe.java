package org.roadsight.data.formats;

import static org.roadsight.data.text.JsonFile.number;
import static org.roadsight.data.text.JsonFile.text;

import com.google.common.base.Ascii;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.roadsight.data.text.JsonFile;
import org.roadsight.data.text.Place;
import tools.jackson.databind.JsonNode;

/** LabelMe: a JSON file for each picture. The classes are those that occur in the set. */
final class LabelMe {
  private static final Set<String> KEYS =
      Set.of("shapes", "flags", "imagePath", "imageWidth", "imageHeight");

  private LabelMe() {}

  static List<Sheet> read(Survey survey) {
    var legend = new Legend();
    return survey.json("shapes").map(file -> read(file, legend)).toList();
  }

  private static Sheet read(Path file, Legend legend) {
    var sheet = new Sheet(Place.of(file, 1), legend);
    Map<String, Double> size = new HashMap<>();
    sheet.nameAfterFile("");
    sheet.attempt(
        () ->
            JsonFile.read(
                file,
                KEYS,
                part -> {
                  switch (part.key()) {
                    case "shapes" -> sheet.attempt(() -> add(part.value(), part.place(), sheet));
                    case "flags" -> flag(part.value(), sheet);
                    case "imagePath" -> sheet.nameAfterFile(text(part.value()));
                    default -> size.put(part.key(), number(part.value()));
                  }
                }));
    sheet.declareSize(size.getOrDefault("imageWidth", 0.0), size.getOrDefault("imageHeight", 0.0));
    return sheet;
  }

  private static void flag(JsonNode flags, Sheet sheet) {
    for (var flag : flags.properties()) {
      if (!flag.getKey().startsWith("__")) {
        sheet.tags.add((flag.getValue().booleanValue(false) ? "" : "no ") + flag.getKey());
      }
    }
  }

  private static void add(JsonNode shape, Place place, Sheet sheet) {
    String label = text(shape.path("label"));
    JsonNode points = shape.path("points");
    List<String> flags =
        shape
            .path("flags")
            .propertyStream()
            .filter(it -> it.getValue().booleanValue(false))
            .map(Map.Entry::getKey)
            .toList();
    switch (Ascii.toLowerCase(text(shape.path("shape_type")))) {
      case "rectangle", "oriented_rectangle", "rotation" ->
          sheet.add(label, flags, Extent.of(points), place);
      case "polygon", "mask", "" ->
          sheet.addOutline(label, flags, Extent.of(points), place, text(shape.path("group_id")));
      case "circle" -> sheet.add(label, flags, circle(points.path(0), points.path(1)), place);
      default -> sheet.partial.add(label);
    }
  }

  private static Extent circle(JsonNode centre, JsonNode rim) {
    double x = number(centre.path(0));
    double y = number(centre.path(1));
    double radius = Math.hypot(number(rim.path(0)) - x, number(rim.path(1)) - y);
    return Extent.ellipse(x, y, radius, radius, 0);
  }
}
