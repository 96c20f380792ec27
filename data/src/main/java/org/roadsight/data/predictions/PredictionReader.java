package org.roadsight.data.predictions;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.chat.Thoughts;
import org.roadsight.data.published.CodaLm;
import org.roadsight.data.published.LingoQa;
import org.roadsight.data.published.MitsTasks;
import org.roadsight.data.published.UniVlt;
import org.roadsight.data.samples.Task;
import org.roadsight.data.text.JsonRecords;
import org.roadsight.data.text.JsonRecords.Entry;
import org.roadsight.data.text.Table;
import org.roadsight.data.text.TextFile;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/**
 * Reads a JSON array, JSON lines or LingoQA's CSV. A record's {@code answer} is the prediction,
 * unless records of its file have a {@code prediction} or, as ms-swift writes, a {@code response}.
 * Then it is the reference.
 */
final class PredictionReader {
  private static final int MOST_MEGABYTES = 512;

  private final Format format;
  private final Path file;

  /** Wordings, paths and tasks recur in thousands of records, which then share one copy. */
  private final Map<String, String> questions = new HashMap<>();

  private final Map<List<String>, List<String>> paths = new HashMap<>();
  private final Map<String, Optional<Task>> tasks = new HashMap<>();

  PredictionReader(Format format, Path file) {
    this.format = format;
    this.file = file;
  }

  List<Prediction> read() {
    List<Prediction> all = fileName().endsWith(".csv") ? table() : json();
    if (all.isEmpty()) {
      throw new RoadsightException(
          file + " holds no predictions. Check that it is the right file.");
    }
    return all;
  }

  private List<Prediction> table() {
    if (format != Format.LINGOQA) {
      throw new RoadsightException(
          "%s is CSV, and predictions of %s are JSON. Check the format."
              .formatted(file, format.key()));
    }
    Table table = Table.read(TextFile.read(file, MOST_MEGABYTES), List.of("question_id"));
    Table.Column question = table.required("question_id");
    Table.Column segment = table.required("segment_id");
    Table.Column answer = table.required("answer", "prediction");
    return table.rows().stream()
        .map(
            row ->
                new Prediction(
                    Task.DRIVING_QA,
                    LingoQa.id(row.text(segment), row.text(question)),
                    List.of(),
                    "",
                    Thoughts.in(row.text(answer)).answer(),
                    List.of(),
                    "",
                    "",
                    false))
        .toList();
  }

  private List<Prediction> json() {
    List<Prediction> all = new ArrayList<>();
    var underAnswer = new BitSet();
    try (Stream<Entry> entries = JsonRecords.read(file)) {
      // UniVLT's judge adds its result to the array.
      entries
          .filter(it -> !(it.json().size() == 1 && it.json().has("gpt_score")))
          .forEach(
              entry -> {
                String said = keyOfPrediction(entry);
                underAnswer.set(all.size(), said.equals("answer"));
                all.add(prediction(entry, said));
              });
    }
    if (underAnswer.cardinality() < all.size()) {
      underAnswer.stream().forEach(index -> all.set(index, unanswered(all.get(index))));
    }
    return all;
  }

  private static String keyOfPrediction(Entry entry) {
    JsonNode json = entry.json();
    for (String key : List.of("prediction", "response", "answer")) {
      if (json.has(key)) {
        return key;
      }
    }
    if (json.has("conversations")) {
      throw new RoadsightException(
          entry.file()
              + " holds the benchmark's questions, and no predictions. Give it as --references.");
    }
    throw entry.error("has no \"answer\" or \"prediction\"");
  }

  /** What was taken for its prediction is its reference. */
  private static Prediction unanswered(Prediction it) {
    return it.with(
        null,
        it.references().isEmpty() ? Stream.ofNullable(it.answer()).toList() : it.references());
  }

  private Prediction prediction(Entry entry, String said) {
    JsonNode json = entry.json();
    List<String> references = texts(first(json, "answer_gt", "references", "reference", "labels"));
    List<String> pictures =
        paths.computeIfAbsent(texts(first(json, "image", "images")), List::copyOf);
    String question =
        questions.computeIfAbsent(question(json), it -> it.replace("<image>", "").strip());
    String id = first(json, "question_id", "id").asString(Long.toString(entry.index()));
    if (format == Format.LINGOQA) {
      id = LingoQa.id(entry.find("segment_id").orElse(Questions.folder(pictures)), id);
    }
    return new Prediction(
        task(entry, question),
        id,
        pictures,
        question,
        json.path(said).isNull() ? null : Thoughts.in(answer(json.path(said))).answer(),
        references.isEmpty() && !said.equals("answer") ? texts(json.path("answer")) : references,
        first(json, "category", "label_name").asString(""),
        json.path("box_scale").asString(""),
        format == Format.MITS && !json.hasNonNull("task"));
  }

  /** LTD's script joins a list of strings. Any other value is taken as it is written. */
  private static String answer(JsonNode value) {
    boolean strings =
        value.isArray() && !value.isEmpty() && value.valueStream().allMatch(JsonNode::isString);
    return strings ? String.join(" ", texts(value)) : JsonRecords.text(value);
  }

  private static String question(JsonNode json) {
    JsonNode asked =
        json.has("question")
            ? json.path("question")
            : json.path("messages")
                .valueStream()
                .filter(turn -> turn.path("role").asString("").equals("user"))
                .reduce(json.path("query"), (_, turn) -> turn.path("content"));
    return asked.asString("");
  }

  private Task task(Entry entry, String question) {
    return switch (format) {
      case MITS ->
          entry
              .find("task")
              .map(
                  name ->
                      tasks
                          .computeIfAbsent(name, MitsTasks::named)
                          .orElseThrow(
                              () ->
                                  entry.error(
                                      "has a task that is not one of MITS's five: " + name)))
              .orElseGet(() -> MitsTasks.guess("", question));
      case CODA_LM ->
          CodaLm.TASKS.stream()
              .filter(task -> fileName().contains(task.key()))
              .findFirst()
              .or(() -> Optional.of(question).filter(it -> !it.isEmpty()).map(UniVlt::codaTask))
              .orElseThrow(() -> entry.error("has no question, and its file's name tells no task"));
      case OMNIDRIVE ->
          UniVlt.omniDriveTask(ResultName.of(file).questions())
              .orElseThrow(
                  () ->
                      new RoadsightException(
                          "The name of %s tells no task of OmniDrive. Put \"action\" or \"perception\" into it."
                              .formatted(file)));
      default -> requireNonNull(format.task);
    };
  }

  private String fileName() {
    return String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
  }

  private static JsonNode first(JsonNode json, String... keys) {
    for (String key : keys) {
      if (json.hasNonNull(key)) {
        return json.path(key);
      }
    }
    return MissingNode.getInstance();
  }

  /** One value or a list of them. ms-swift gives a picture as an object with its path. */
  private static List<String> texts(JsonNode value) {
    if (value.isArray()) {
      return value.valueStream().flatMap(it -> texts(it).stream()).toList();
    }
    return value.isMissingNode() || value.isNull()
        ? List.of()
        : List.of(JsonRecords.text(value.has("path") ? value.path("path") : value));
  }
}
