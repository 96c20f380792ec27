package org.roadsight.data.formats;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.primitives.Doubles;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.roadsight.data.text.Element;
import org.roadsight.data.text.Place;

/** The shapes that CVAT draws on an image or along a track. */
final class CvatShapes {
  private static final Set<String> WITHOUT_EXTENT = Set.of("tag", "polyline", "points", "skeleton");
  private static final Splitter COORDINATES =
      Splitter.on(CharMatcher.anyOf(",;")).trimResults().omitEmptyStrings();

  private CvatShapes() {}

  /** By the name of a shape's element, or by a label's type. */
  static boolean hasExtent(String kind) {
    return !WITHOUT_EXTENT.contains(kind);
  }

  static void add(Element shape, String label, Sheet sheet) {
    List<String> attributes =
        shape.all("attribute").stream()
            .filter(it -> !it.text().equals("false"))
            .map(it -> it.text().equals("true") ? it.value("name") : it.text().intern())
            .toList();
    Place place = shape.place();
    String group = shape.value("group_id").equals("0") ? "" : shape.value("group_id");
    switch (shape.name()) {
      case "tag" -> sheet.tags.add(shape.required("label"));
      case "box" -> sheet.add(label, attributes, box(shape), place);
      case "cuboid" -> sheet.add(label, attributes, cuboid(shape), place);
      case "ellipse" -> sheet.add(label, attributes, ellipse(shape), place);
      case "polygon" -> sheet.addOutline(label, attributes, polygon(shape), place, group);
      case "mask" -> sheet.addOutline(label, attributes, mask(shape), place, group);
      default -> sheet.partial.add(label);
    }
  }

  private static Extent box(Element shape) {
    Extent box =
        Extent.of(Stream.of("xtl", "ytl", "xbr", "ybr").mapToDouble(shape::number).toArray());
    return box.turned(
        shape.number("rotation", 0), (box.x1() + box.x2()) / 2, (box.y1() + box.y2()) / 2);
  }

  private static Extent cuboid(Element shape) {
    return Extent.of(
        Stream.of("tl1", "bl1", "tr1", "br1", "tl2", "bl2", "tr2", "br2")
            .flatMap(corner -> Stream.of("x" + corner, "y" + corner))
            .mapToDouble(shape::number)
            .toArray());
  }

  private static Extent ellipse(Element shape) {
    return Extent.ellipse(
        shape.number("cx"),
        shape.number("cy"),
        shape.number("rx"),
        shape.number("ry"),
        shape.number("rotation", 0));
  }

  private static Extent polygon(Element shape) {
    return Extent.of(
        COORDINATES
            .splitToStream(shape.required("points"))
            .mapToDouble(it -> requireNonNullElse(Doubles.tryParse(it), Double.NaN))
            .toArray());
  }

  private static Extent mask(Element shape) {
    return Extent.sized(
        shape.number("left"), shape.number("top"), shape.number("width"), shape.number("height"));
  }
}
