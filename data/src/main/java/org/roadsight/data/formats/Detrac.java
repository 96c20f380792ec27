package org.roadsight.data.formats;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.roadsight.data.text.Element;
import org.roadsight.data.text.XmlFile;

/** UA-DETRAC: an XML file for each sequence, whose pictures lie in a folder of its name. */
final class Detrac {
  private static final String LABEL = "vehicle";
  private static final List<String> KINDS = List.of("car", "van", "bus", "others");
  private static final Map<String, List<String>> WEATHER =
      Map.of(
          "sunny", List.of("day", "no rain"),
          "cloudy", List.of("no rain"),
          "rainy", List.of("rain"),
          "night", List.of("night"));

  private final Legend legend = new Legend();
  private final List<Sheet> frames = new ArrayList<>();
  private List<String> tags = List.of();
  private boolean hasIgnoredRegion;

  private Detrac() {
    legend.add(LABEL, KINDS);
  }

  static List<Sheet> read(Survey survey) {
    return survey.xml("sequence").flatMap(file -> new Detrac().read(file).stream()).toList();
  }

  private List<Sheet> read(Path file) {
    Element sequence = XmlFile.read(file, this::take);
    for (Sheet sheet : frames) {
      sheet.names =
          List.of(
              String.format(Locale.ROOT, "%s/img%05d.jpg", sequence.required("name"), sheet.frame));
      sheet.needsFolder = true;
      sheet.hasIgnoredRegion = hasIgnoredRegion;
      sheet.tags.addAll(tags);
    }
    return frames;
  }

  private void take(Element element) {
    switch (element.name()) {
      // The misspelling is the format's.
      case "sequence_attribute" ->
          tags = WEATHER.getOrDefault(element.value("sence_weather"), List.of());
      case "ignored_region" -> hasIgnoredRegion |= !element.children().isEmpty();
      case "frame" -> {
        var sheet = new Sheet(element.place(), legend);
        sheet.frame = (int) element.number("num");
        sheet.attempt(() -> element.below("target").forEach(target -> add(target, sheet)));
        frames.add(sheet);
      }
      default -> {}
    }
  }

  private static void add(Element target, Sheet sheet) {
    Element box = target.first("box").orElse(target);
    sheet.add(
        LABEL,
        target.all("attribute").stream().map(it -> it.value("vehicle_type")).toList(),
        Extent.sized(
            box.number("left"), box.number("top"), box.number("width"), box.number("height")),
        box.place());
  }
}
