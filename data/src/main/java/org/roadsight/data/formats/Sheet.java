package org.roadsight.data.formats;

import com.google.common.io.MoreFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.picture.Size;
import org.roadsight.data.text.Place;
import org.roadsight.data.text.XmlFile;

/**
 * What a label file says of one picture, in its own names and units. Each format fills these in,
 * and all that follows is the same for every format.
 */
final class Sheet {
  private static final Pattern IGNORED_REGION =
      Pattern.compile("(?i)_*(ignored?([-_ ]?(region|area|zone)s?)?|don'?t[-_ ]?care)_*");

  /** {@code attributes} holds the values that might name its class. */
  record Shape(String label, List<String> attributes, Extent extent, Place place) {}

  final Place place;
  final Legend legend;
  final List<Shape> shapes = new ArrayList<>();
  final List<String> tags = new ArrayList<>();

  /** The labels of which some instance has no shape of its own. */
  final List<String> partial = new ArrayList<>();

  /** Set by a format that finds its pictures itself. */
  @Nullable Path picture;

  /** The paths that the picture may have, the likeliest first. */
  List<String> names = List.of();

  /** Whether a name is worth nothing without its folder. */
  boolean needsFolder;

  /** The names that its video may have, if it is frame {@link #frame} of one. */
  List<String> videos = List.of();

  int frame;
  boolean inFractions;
  boolean hasIgnoredRegion;
  @Nullable Size size;

  /** Why these labels cannot be used. */
  @Nullable String fault;

  private final Map<List<String>, Integer> groups = new HashMap<>();

  Sheet(Place place, Legend legend) {
    this.place = place;
    this.legend = legend;
  }

  /** For a file of one picture. The name inside it goes stale when both are renamed. */
  void nameAfterFile(String nameInside) {
    Path file = place.file();
    String extension = nameInside.replaceFirst("(?s)^.*?(\\.\\w+)?$", "$1");
    String own = file.resolveSibling(MoreFiles.getNameWithoutExtension(file)) + extension;
    names = nameInside.isEmpty() ? List.of(own) : List.of(own, nameInside);
  }

  /** Many tools write zeros where they did not know the size. */
  void declareSize(double width, double height) {
    if (width >= 1 && height >= 1) {
      size = new Size((int) width, (int) height);
    }
  }

  void add(String label, List<String> attributes, Extent extent, Place at) {
    if (!extent.isFinite()) {
      throw at.error("a coordinate is missing or is not a number. Correct it.");
    }
    if (label.isEmpty()) {
      throw at.error("a shape has no class. Give it one.");
    }
    if (IGNORED_REGION.matcher(label).matches()) {
      hasIgnoredRegion = true;
    } else {
      legend.add(label, attributes);
      shapes.add(new Shape(label, attributes, extent, at));
    }
  }

  /** The outlines in one group are the visible parts of one thing. An empty group is none. */
  void addOutline(String label, List<String> attributes, Extent extent, Place at, String group) {
    int count = shapes.size();
    add(label, attributes, extent, at);
    if (!group.isEmpty() && shapes.size() > count) {
      Integer first = groups.putIfAbsent(List.of(label, group), count);
      if (first != null) {
        Extent both = shapes.get(first).extent().with(shapes.removeLast().extent());
        shapes.set(first, new Shape(label, attributes, both, at));
      }
    }
  }

  /** Runs a part of the reading whose faults concern this picture alone. */
  void attempt(Runnable reading) {
    try {
      reading.run();
    } catch (XmlFile.DoctypeException | YoloRows.UnlistedClassException e) {
      throw e;
    } catch (RoadsightException e) {
      fault = fault == null ? e.getMessage() : fault;
    }
  }
}
