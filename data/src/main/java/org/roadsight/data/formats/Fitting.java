package org.roadsight.data.formats;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.picture.Box;
import org.roadsight.core.picture.Size;
import org.roadsight.data.formats.Entry.NamedBox;
import org.roadsight.data.text.Place;

/** Lays a sheet over its upright picture, and reports what does not fit. */
final class Fitting {
  /**
   * How far rounding and a hasty hand may take a box beyond the edge, as a share of the picture.
   */
  private static final double SLACK = 0.01;

  private final Survey survey;
  private final Function<Path, Optional<Size>> sizes;
  private final Map<String, Place> firstUses = new HashMap<>();

  Fitting(Survey survey, Function<Path, Optional<Size>> sizes) {
    this.survey = survey;
    this.sizes = sizes;
  }

  /** Where each name of a box or tag was first met. */
  Map<String, Place> firstUses() {
    return firstUses;
  }

  /** Fails if the labels cannot be used. */
  Entry entry(Sheet sheet, Matching.Target target) {
    if (sheet.fault != null) {
      throw new RoadsightException(sheet.fault);
    }
    List<String> covered = sheet.legend.covered(survey.lexicon);
    if (target.frame() == null
        && !covered.isEmpty()
        && FootageKind.of(target.picture()) == FootageKind.VIDEO) {
      throw sheet.place.error("the boxes name a video but no frame of it. Give the pictures.");
    }
    Set<String> partial = new LinkedHashSet<>(sheet.hasIgnoredRegion ? covered : List.of());
    sheet.partial.forEach(
        label -> sheet.legend.classes(label, survey.lexicon).forEach(partial::add));
    sheet.tags.forEach(tag -> firstUses.putIfAbsent(tag, sheet.place));
    Size units = units(sheet, target.picture());
    Set<NamedBox> boxes = new LinkedHashSet<>();
    for (Sheet.Shape shape : sheet.shapes) {
      String name = name(shape, covered);
      Extent at = shape.extent();
      double x1 = at.x1() / units.width();
      double y1 = at.y1() / units.height();
      double x2 = at.x2() / units.width();
      double y2 = at.y2() / units.height();
      Box box = Box.clipped(x1, y1, x2, y2);
      if (x1 == x2 || y1 == y2) {
        survey.remarks.add("Boxes with no area, left out", shape.place());
      } else if (!sheet.inFractions && Math.max(at.x2(), at.y2()) <= 1 && box.area() > 0) {
        throw shape.place().error("the box is in fractions of the picture. Give it in pixels.");
      } else if (box.area() == 0) {
        survey.remarks.add("Boxes outside the picture, left out", shape.place());
        partial.add(name);
      } else {
        if (Math.min(x1, y1) < -SLACK || Math.max(x2, y2) > 1 + SLACK) {
          survey.remarks.add("Boxes partly outside the picture, cut at its edge", shape.place());
        }
        firstUses.putIfAbsent(name, shape.place());
        boxes.add(new NamedBox(name, box));
      }
    }
    return new Entry(
        target.picture(),
        survey.listing.relative(target.picture()),
        target.frame(),
        List.copyOf(boxes),
        List.copyOf(sheet.tags),
        covered,
        List.copyOf(partial));
  }

  private String name(Sheet.Shape shape, List<String> covered) {
    for (String value : shape.attributes()) {
      if (survey.lexicon.isKindOf(shape.label(), value)) {
        return value;
      }
    }
    if (!covered.contains(shape.label())) {
      survey.remarks.add(
          "Boxes kept as \"%s\", since no attribute names a class (--map can)"
              .formatted(shape.label()),
          shape.place() + ": " + String.join(", ", shape.attributes()));
    }
    return shape.label();
  }

  /** The size of the whole picture in the sheet's coordinates. */
  private Size units(Sheet sheet, Path picture) {
    Size declared = sheet.size;
    if (sheet.inFractions || (declared == null && sheet.shapes.isEmpty())) {
      return new Size(1, 1);
    }
    Size real = sizes.apply(picture).orElse(declared);
    if (real == null) {
      throw sheet.place.error("it gives no size, and that of the picture cannot be read.");
    }
    if (declared == null || declared.equals(real)) {
      return real;
    }
    String sizes =
        "the labels are for %s pixels, but the upright picture has %s".formatted(declared, real);
    if (haveOneShape(declared, real)) {
      survey.remarks.add("Labels scaled to a resized picture", sheet.place + ": " + sizes);
      return declared;
    }
    boolean turned =
        haveOneShape(
            new Size(/* width= */ declared.height(), /* height= */ declared.width()), real);
    throw sheet.place.error(
        sizes
            + (turned
                ? ". They were drawn on it turned sideways: label it again, or remove its EXIF orientation."
                : ". Give the picture that they were drawn on, or correct the size."));
  }

  private static boolean haveOneShape(Size one, Size other) {
    double ratio = (double) one.width() * other.height() / one.height() / other.width();
    return Math.abs(ratio - 1) <= SLACK;
  }
}
