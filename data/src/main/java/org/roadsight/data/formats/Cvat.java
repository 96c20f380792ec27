package org.roadsight.data.formats;

import static java.util.Objects.requireNonNullElse;

import com.google.common.io.MoreFiles;
import com.google.common.primitives.Ints;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.roadsight.data.text.Element;
import org.roadsight.data.text.Place;
import org.roadsight.data.text.XmlFile;

/** CVAT's XML, for images and for video. Frames of a video may also lie beside it as pictures. */
final class Cvat {
  private static final int MAX_FRAMES = 1_000_000;
  private static final Pattern FRAME_NAME = Pattern.compile("frame_(\\d{1,9})(\\.\\w+)?");

  private final Legend legend = new Legend();
  private final List<Sheet> sheets = new ArrayList<>();
  private final Map<Integer, Sheet> byFrame = new HashMap<>();
  private final Set<String> boxed = new HashSet<>();
  private final Map<String, String> settings = new HashMap<>();
  private Element meta;
  private boolean severalTasks;
  private boolean listsImages;
  private List<String> videos = List.of();

  private Cvat(Path file) {
    meta = new Element("meta", Map.of(), "", List.of(), Place.of(file, 1));
  }

  static List<Sheet> read(Survey survey) {
    return survey.xml("annotations").flatMap(file -> new Cvat(file).read(file).stream()).toList();
  }

  private List<Sheet> read(Path file) {
    XmlFile.read(
        file,
        element -> {
          switch (element.name()) {
            case "meta" -> describe(element);
            case "image" -> image(element);
            case "track" -> track(element);
            case "tag" -> frame((int) element.number("frame")).tags.add(element.required("label"));
            default -> {}
          }
        });
    if (!listsImages) {
      addEmptyFrames();
    }
    // Nobody was looking to box what only ever is a tag, a line or a point.
    sheets.stream()
        .flatMap(it -> Stream.concat(it.tags.stream(), it.partial.stream()))
        .filter(label -> !boxed.contains(label))
        .forEach(legend::remove);
    return sheets;
  }

  private void describe(Element element) {
    meta = element;
    settings.clear();
    severalTasks = meta.below("task").count() > 1;
    meta.below("label")
        .filter(label -> CvatShapes.hasExtent(label.value("type")))
        .forEach(
            label ->
                legend.add(
                    label.value("name"),
                    label
                        .below("values")
                        .flatMap(it -> it.text().lines())
                        .map(String::strip)
                        .toList()));
    String own = MoreFiles.getNameWithoutExtension(meta.place().file());
    String task = meta.below("task").map(it -> it.value("name")).findFirst().orElse("");
    videos =
        Stream.of(own, own.replaceFirst("^\\d+_", ""), setting("source"), task)
            .filter(it -> !it.isEmpty())
            .distinct()
            .toList();
  }

  private void image(Element image) {
    listsImages = true;
    var sheet = new Sheet(image.place(), legend);
    String name = image.required("name");
    sheet.names =
        image.value("subset").isEmpty()
            ? List.of(name)
            : List.of(image.value("subset") + "/" + name);
    Matcher frame = FRAME_NAME.matcher(name);
    if (frame.matches() && !severalTasks) {
      sheet.videos = videos;
      sheet.frame = Integer.parseInt(frame.group(1));
    }
    sheets.add(sheet);
    byFrame.put((int) image.number("id", -1), sheet);
    sheet.attempt(() -> sheet.declareSize(image.number("width", 0), image.number("height", 0)));
    image.children().forEach(shape -> add(shape, shape.value("label"), sheet));
  }

  private void track(Element track) {
    if (severalTasks) {
      throw track
          .place()
          .error("the tracks of several tasks are in one file. Export each task alone.");
    }
    String label = track.required("label");
    int expected = Integer.MAX_VALUE;
    for (Element shape : track.children()) {
      if (shape.attributes().containsKey("frame")) {
        int number = (int) shape.number("frame");
        // A file with key frames alone leaves the thing without a box in between.
        for (int gap = expected; gap < number; gap += step()) {
          frame(gap).partial.add(label);
        }
        boolean inside = !shape.value("outside").equals("1");
        expected = inside ? number + step() : Integer.MAX_VALUE;
        if (inside) {
          add(shape, label, frame(number));
        }
      }
    }
  }

  private void add(Element shape, String label, Sheet sheet) {
    if (CvatShapes.hasExtent(shape.name())) {
      boxed.add(label);
    }
    sheet.attempt(() -> CvatShapes.add(shape, label, sheet));
  }

  private void addEmptyFrames() {
    int last = number("stop_frame", number("size", 0) - 1);
    for (int number = number("start_frame", 0); number <= last; number += step()) {
      frame(number);
    }
  }

  private Sheet frame(int number) {
    if (number < 0 || byFrame.size() > MAX_FRAMES) {
      throw meta.place().error("frames must count from 0, and a task may have a million at most.");
    }
    return byFrame.computeIfAbsent(
        number,
        _ -> {
          var sheet = new Sheet(meta.place(), legend);
          sheet.videos = videos;
          sheet.frame = number;
          sheet.names = List.of(String.format(Locale.ROOT, "frame_%06d", number));
          sheet.declareSize(number("width", 0), number("height", 0));
          sheets.add(sheet);
          return sheet;
        });
  }

  private int step() {
    return Math.max(1, number("frame_filter", 1));
  }

  /** Also in {@code step=5}. */
  private int number(String name, int otherwise) {
    return requireNonNullElse(Ints.tryParse(setting(name).replace("step=", "")), otherwise);
  }

  /** Its depth differs between the exports of a project, a task and a job. */
  private String setting(String name) {
    return settings.computeIfAbsent(
        name, _ -> meta.below(name).findFirst().map(Element::text).orElse(""));
  }
}
