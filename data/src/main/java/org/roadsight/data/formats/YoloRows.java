package org.roadsight.data.formats;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.primitives.Doubles;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.roadsight.core.RoadsightException;
import org.roadsight.data.text.Place;
import org.roadsight.data.text.TextFile;

/** YOLO label files: a row for each box, polygon or oriented box, from 0 to 1. */
final class YoloRows {
  private static final Splitter FIELDS = Splitter.on(CharMatcher.whitespace()).omitEmptyStrings();

  /** How far outside the picture a coordinate may lie before it is taken for another unit. */
  private static final double OVERHANG = 0.5;

  /** The names file does not fit the labels, so none of the set's class numbers can be trusted. */
  static final class UnlistedClassException extends RoadsightException {
    UnlistedClassException(String message) {
      super(message);
    }
  }

  private final YoloNames names;
  private final Legend legend = new Legend();

  YoloRows(YoloNames names) {
    this.names = names;
    names.names().forEach(name -> legend.add(name, List.of()));
  }

  Sheet read(Path file, Path picture) {
    var sheet = new Sheet(Place.of(file, 1), legend);
    sheet.picture = picture;
    sheet.inFractions = true;
    sheet.attempt(() -> fill(sheet, TextFile.read(file).text().lines().toList()));
    return sheet;
  }

  private void fill(Sheet sheet, List<String> lines) {
    for (int i = 0; i < lines.size(); i++) {
      List<String> fields = FIELDS.splitToList(lines.get(i));
      if (!fields.isEmpty() && !fields.getFirst().startsWith("#")) {
        Place line = Place.of(sheet.place.file(), i + 1);
        double[] row = numbers(line, fields);
        Extent extent = extent(line, Arrays.copyOfRange(row, 1, row.length));
        sheet.add(className(line, row[0]), List.of(), extent, line);
      }
    }
  }

  private static double[] numbers(Place line, List<String> fields) {
    double[] numbers = new double[fields.size()];
    for (int i = 0; i < numbers.length; i++) {
      Double number = Doubles.tryParse(fields.get(i));
      if (number == null || !Double.isFinite(number)) {
        throw line.error(
            "\"%s\" is not a number. Write rows as in: 0 0.5 0.5 0.2 0.1"
                .formatted(Ascii.truncate(fields.get(i), 40, "...")));
      }
      numbers[i] = number;
    }
    return numbers;
  }

  private String className(Place line, double id) {
    if (id < 0 || id != Math.rint(id)) {
      throw line.error(id + " is not a class number. Start each row with its class.");
    }
    if (id >= names.names().size()) {
      throw new UnlistedClassException(
          "%s: class %d is not in %s, which lists %d classes. Correct one or the other."
              .formatted(line, (long) id, names.file().getFileName(), names.names().size()));
    }
    return names.names().get((int) id);
  }

  private Extent extent(Place line, double[] values) {
    if (values.length == 4 || (names.pose() && values.length > 4)) {
      requireFractions(line, Arrays.copyOf(values, 4));
      if (values[2] < 0 || values[3] < 0) {
        throw line.error("the width or height is negative. Correct it.");
      }
      double dx = values[2] / 2;
      double dy = values[3] / 2;
      return new Extent(values[0] - dx, values[1] - dy, values[0] + dx, values[1] + dy);
    }
    if (values.length == 5) {
      throw line.error(
          "a sixth value is a detector's confidence. Check the boxes, then remove it.");
    }
    if (values.length < 6 || values.length % 2 != 0) {
      throw line.error(
          "found %d values. Give the class, then the centre, width and height, or a polygon."
              .formatted(values.length + 1));
    }
    requireFractions(line, values);
    return Extent.of(values);
  }

  private static void requireFractions(Place line, double[] values) {
    for (double value : values) {
      if (value < -OVERHANG || value > 1 + OVERHANG) {
        throw line.error(
            value + " is outside the picture. Give fractions of its size, from 0 to 1.");
      }
    }
  }
}
