package org.roadsight.data.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;
import static org.roadsight.data.text.JsonFile.number;
import static org.roadsight.data.text.JsonFile.text;

import java.net.URLDecoder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.roadsight.core.picture.Size;
import org.roadsight.data.text.JsonFile;
import tools.jackson.databind.JsonNode;

/** Label Studio's full JSON: a list of tasks. Predictions and drafts are not labels. */
final class LabelStudio {
  private static final Pattern UPLOAD_PREFIX = Pattern.compile("(?<=^|/)[0-9a-f]{8}-(?=[^/]+$)");
  private static final Pattern ESCAPED = Pattern.compile("(?:%\\p{XDigit}{2})+");

  private LabelStudio() {}

  static List<Sheet> read(Survey survey) {
    List<Sheet> sheets = new ArrayList<>();
    Set<Path> coco = survey.json("images").collect(toSet());
    for (Path file :
        survey.json("annotations", "completions").filter(it -> !coco.contains(it)).toList()) {
      var legend = new Legend();
      JsonFile.read(
          file,
          Set.of(),
          task ->
              chosen(task, survey.remarks).ifPresent(it -> sheets.add(sheet(task, it, legend))));
    }
    return sheets;
  }

  private static Optional<JsonNode> chosen(JsonFile.Part task, Remarks remarks) {
    List<JsonNode> done =
        Stream.of("annotations", "completions")
            .flatMap(key -> task.value().path(key).valueStream())
            .filter(it -> it.has("result") && !isSet(it, "was_cancelled") && !isSet(it, "skipped"))
            .sorted(
                comparing((JsonNode it) -> isSet(it, "ground_truth"))
                    .thenComparing(it -> text(it.path("updated_at"))))
            .toList();
    if (done.size() > 1) {
      remarks.add(
          "Tasks done more than once, of which the ground truth or else the latest counts",
          task.place());
    }
    return done.isEmpty() ? Optional.empty() : Optional.of(done.getLast());
  }

  private static Sheet sheet(JsonFile.Part task, JsonNode annotation, Legend legend) {
    var sheet = new Sheet(task.place(), legend);
    JsonNode data = task.value().path("data");
    sheet.names =
        Stream.concat(
                Stream.of(data.path("image"), task.value().path("file_upload")), data.valueStream())
            .map(it -> path(text(it)))
            .filter(PictureIndex::hasExtension)
            .flatMap(it -> Stream.of(it, UPLOAD_PREFIX.matcher(it).replaceFirst("")))
            .distinct()
            .toList();
    if (sheet.names.isEmpty()) {
      sheet.names = List.of(path(text(data.path("image"))));
    }
    // A region's shape, its label and its choices may be separate results with one id.
    Map<Object, List<JsonNode>> regions = new LinkedHashMap<>();
    for (JsonNode result : annotation.path("result")) {
      sheet.declareSize(
          number(result.path("original_width")), number(result.path("original_height")));
      Object id = result.has("id") ? result.path("id") : regions.size();
      regions.computeIfAbsent(id, _ -> new ArrayList<>()).add(result.path("value"));
    }
    sheet.inFractions = sheet.size == null;
    sheet.attempt(() -> regions.values().forEach(values -> add(values, sheet)));
    return sheet;
  }

  private static void add(List<JsonNode> values, Sheet sheet) {
    List<String> labels = words(values, "labels");
    List<String> choices = words(values, "choices");
    JsonNode shape = values.getFirst();
    if (shape.has("sequence")) {
      throw sheet.place.error(
          "Label Studio's video tracks are not read. Label frames, or use CVAT.");
    }
    Optional<Extent> extent = extent(shape, sheet);
    if (extent.isPresent()) {
      List<String> words = Stream.concat(labels.stream(), choices.stream()).toList();
      sheet.add(
          words.isEmpty() ? "" : words.getFirst(),
          words.stream().skip(1).toList(),
          extent.get(),
          sheet.place);
    } else if (labels.isEmpty()) {
      sheet.tags.addAll(choices);
    } else {
      sheet.partial.addAll(labels);
    }
  }

  /** Empty for a key point, a brush stroke or no region at all. */
  private static Optional<Extent> extent(JsonNode shape, Sheet sheet) {
    Size size = requireNonNullElse(sheet.size, new Size(1, 1));
    Function<String, Double> across = key -> number(shape.path(key)) * size.width() / 100;
    Function<String, Double> down = key -> number(shape.path(key)) * size.height() / 100;
    double degrees = shape.hasNonNull("rotation") ? number(shape.path("rotation")) : 0;
    if (degrees != 0 && sheet.inFractions) {
      throw sheet.place.error("a turned box needs original_width and original_height. Add them.");
    }
    double x = across.apply("x");
    double y = down.apply("y");
    if (shape.has("points")) {
      Extent at = Extent.of(shape.path("points"));
      double dx = size.width() / 100.0;
      double dy = size.height() / 100.0;
      return Optional.of(new Extent(at.x1() * dx, at.y1() * dy, at.x2() * dx, at.y2() * dy));
    }
    if (shape.has("radiusX")) {
      return Optional.of(
          Extent.ellipse(x, y, across.apply("radiusX"), down.apply("radiusY"), degrees));
    }
    return shape.has("height")
        ? Optional.of(
            Extent.sized(x, y, across.apply("width"), down.apply("height")).turned(degrees, x, y))
        : Optional.empty();
  }

  /** Those under keys that end so, as {@code rectanglelabels} does. */
  private static List<String> words(List<JsonNode> values, String ending) {
    return values.stream()
        .flatMap(JsonNode::propertyStream)
        .filter(it -> it.getKey().endsWith(ending))
        .flatMap(it -> it.getValue().valueStream().map(JsonFile::text))
        .distinct()
        .toList();
  }

  /** The path in an address such as {@code /data/local-files/?d=cam%201/a.jpg}. */
  private static String path(String address) {
    String path = address.replaceFirst("^.*\\?d=", "").replaceFirst("\\?.*", "");
    return ESCAPED
        .matcher(path)
        .replaceAll(it -> Matcher.quoteReplacement(URLDecoder.decode(it.group(), UTF_8)));
  }

  private static boolean isSet(JsonNode node, String key) {
    return node.path(key).booleanValue(false);
  }
}
