package org.roadsight.data.formats;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.roadsight.data.text.Element;
import org.roadsight.data.text.Place;
import org.roadsight.data.text.XmlFile;

/** Pascal VOC: an XML file for each picture. The classes are those that occur in the set. */
final class Voc {
  private static final List<String> SIDES = List.of("xmin", "ymin", "xmax", "ymax");

  private Voc() {}

  static List<Sheet> read(Survey survey) {
    var legend = new Legend();
    return survey.xml("annotation").map(file -> read(file, legend)).toList();
  }

  private static Sheet read(Path file, Legend legend) {
    var sheet = new Sheet(Place.of(file, 1), legend);
    sheet.nameAfterFile("");
    sheet.attempt(() -> fill(sheet, XmlFile.read(file)));
    return sheet;
  }

  private static void fill(Sheet sheet, Element root) {
    sheet.nameAfterFile(root.value("filename"));
    root.first("size")
        .ifPresent(it -> sheet.declareSize(it.number("width", 0), it.number("height", 0)));
    // The format counts whole pixels from 1. A fraction or a zero shows a tool that counts from 0.
    boolean fromOne =
        root.all("object").stream()
            .flatMapToDouble(object -> Arrays.stream(corners(object)))
            .allMatch(it -> it >= 1 && it == Math.rint(it));
    for (Element object : root.all("object")) {
      Extent box = Extent.of(corners(object));
      sheet.add(
          object.required("name"),
          object.below("attribute").map(it -> it.value("value")).toList(),
          fromOne ? new Extent(box.x1() - 1, box.y1() - 1, box.x2(), box.y2()) : box,
          object.place());
    }
  }

  /** Not those of its parts, such as a person's head. */
  private static double[] corners(Element object) {
    Element box =
        object
            .first("bndbox")
            .orElseThrow(() -> object.place().error("<object> has no bndbox. Add it."));
    return SIDES.stream().mapToDouble(box::number).toArray();
  }
}
