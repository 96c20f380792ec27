package org.roadsight.data.published;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.roadsight.data.samples.Benchmark;
import org.roadsight.data.samples.Published;
import org.roadsight.data.samples.Reference;
import org.roadsight.data.samples.Sample;
import org.roadsight.data.samples.Task;
import org.roadsight.data.scene.Side;
import org.roadsight.data.text.JsonRecords;
import org.roadsight.data.text.TextFile;
import tools.jackson.databind.JsonNode;

/**
 * CODA-LM: a JSON object for each picture, in a folder for each side. Questions are worded and
 * numbered as its authors' conversion does it: from 0 in each task, by file name.
 */
public final class CodaLm {
  public static final List<Task> TASKS =
      List.of(Task.GENERAL_PERCEPTION, Task.REGION_PERCEPTION, Task.DRIVING_SUGGESTION);

  private static final Pattern FILE =
      Pattern.compile("(?:.*/)?(?:Train|Val|Test|Mini)/(val|test)_(\\d+)\\.json");
  private static final String ANSWER = "description and explanation";
  private static final Terms TERMS = TextFile.builtIn("coda-lm.yaml").yaml(Terms.class);

  record Terms(Map<String, String> questions, Map<String, List<String>> groups) {}

  private final Map<Task, Integer> asked = new EnumMap<>(Task.class);

  private CodaLm() {}

  /** The one of the seven groups in which the authors score a class of region. */
  public static String group(String className) {
    return TERMS.groups().entrySet().stream()
        .filter(group -> group.getValue().contains(className))
        .map(Map.Entry::getKey)
        .findFirst()
        .orElse("miscellaneous");
  }

  /** The question that the benchmark asks in one of its tasks. */
  public static String question(Task task) {
    return requireNonNull(TERMS.questions().get(task.key()));
  }

  static boolean isRecord(Path file) {
    return name(file).matches();
  }

  /** A part for each folder of these records. */
  static Stream<Part> parts(List<Path> records) {
    return records.stream()
        .sorted()
        .collect(groupingBy(file -> requireNonNull(file.getParent()), TreeMap::new, toList()))
        .entrySet()
        .stream()
        .filter(
            folder -> JsonRecords.one(folder.getValue().getFirst()).json().has("region_perception"))
        .map(
            folder -> {
              String name = String.valueOf(folder.getKey().getFileName());
              return new Part(
                  Benchmark.CODA_LM,
                  folder.getKey(),
                  side(name),
                  name.equals("Mini"),
                  () -> new CodaLm().items(folder.getValue()));
            });
  }

  /**
   * The authors' conversion of one task, in {@code vqa_anno}. It does not name regions' classes.
   */
  static Optional<Part> recognise(Path file, String path) {
    return TASKS.stream()
        .filter(task -> path.endsWith("/" + task.key() + ".jsonl"))
        .findFirst()
        .map(
            task -> {
              Side side = side(path.substring(0, path.lastIndexOf('/')));
              return new Part(
                  Benchmark.CODA_LM,
                  file,
                  side,
                  true,
                  () -> JsonRecords.read(file).map(it -> converted(it, task)));
            });
  }

  /** A question that comes with its wording, whoever converted it. */
  static Item item(String id, String picture, Task task, Exchange exchange) {
    var published = new Published(Benchmark.CODA_LM, id, List.of(picture), exchange.answer());
    return new Item(
        List.of(shot(picture)), _ -> List.of(Samples.open(published, task, exchange.question())));
  }

  private static Item converted(JsonRecords.Entry entry, Task task) {
    var exchange = new Exchange(entry.text("question"), entry.find("answer").orElse(""));
    return item(entry.text("question_id"), entry.text("image"), task, exchange);
  }

  private Stream<Item> items(List<Path> records) {
    return records.stream().map(JsonRecords::one).flatMap(entry -> items(entry).stream());
  }

  private List<Item> items(JsonRecords.Entry entry) {
    Matcher name = name(entry.file());
    String picture = name.replaceFirst("$1/images/$2.jpg");
    String marked = name.replaceFirst("$1/images_w_boxes/$2_object_");
    JsonNode json = entry.json();
    List<Sample> whole =
        List.of(
            sample(
                picture,
                Task.GENERAL_PERCEPTION,
                null,
                json.path("general_perception").path(ANSWER)),
            sample(picture, Task.DRIVING_SUGGESTION, null, json.path("driving_suggestion")));
    List<Item> items = new ArrayList<>(List.of(new Item(List.of(shot(picture)), _ -> whole)));
    for (Map.Entry<String, JsonNode> keyed : json.path("region_perception").properties()) {
      JsonNode region = keyed.getValue();
      double[] box =
          region
              .path("box")
              .valueStream()
              .filter(JsonNode::isNumber)
              .mapToDouble(JsonNode::doubleValue)
              .toArray();
      if (box.length != 4) {
        throw entry.error("has no box of four numbers for region " + keyed.getKey());
      }
      String path = marked + keyed.getKey() + ".jpg";
      var shot =
          new Shot(path, null, new Shot.Marking(shot(picture), box[0], box[1], box[2], box[3]));
      Sample sample =
          sample(
              path,
              Task.REGION_PERCEPTION,
              region.path("category_name").asString(""),
              region.path(ANSWER));
      items.add(new Item(List.of(shot), _ -> List.of(sample)));
    }
    return items;
  }

  private Sample sample(String picture, Task task, @Nullable String className, JsonNode answer) {
    String id = String.valueOf(asked.merge(task, 1, Integer::sum) - 1);
    var published = new Published(Benchmark.CODA_LM, id, List.of(picture), answer.asString(""));
    return className == null
        ? Samples.open(published, task, question(task))
        : Samples.of(
            published,
            task,
            group(className),
            className,
            question(task),
            new Reference.Text(published.answer()));
  }

  /** The same names are in {@code val/images} and {@code test/images}. */
  private static Shot shot(String picture) {
    return Shot.of(picture, 3);
  }

  private static @Nullable Side side(String folders) {
    return Shot.steps(folders).contains("Mini") ? Side.VALIDATION : Sides.in(folders);
  }

  private static Matcher name(Path file) {
    return FILE.matcher(String.join("/", Shot.steps(file.toString())));
  }
}
