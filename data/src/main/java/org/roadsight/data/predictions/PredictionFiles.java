package org.roadsight.data.predictions;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparingLong;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import com.google.common.collect.Streams;
import com.google.common.primitives.Longs;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.roadsight.core.AtomicFiles;
import org.roadsight.core.chat.Coordinates;
import org.roadsight.core.chat.Profile;
import org.roadsight.data.samples.Benchmark;
import org.roadsight.data.samples.Published;
import org.roadsight.data.samples.Sample;
import org.roadsight.data.samples.Task;
import org.roadsight.data.scoring.Answer;
import org.roadsight.data.scoring.Attempt;
import org.roadsight.data.scoring.TestQuestion;
import org.roadsight.data.text.Spreadsheet;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/**
 * Writes one model's answers to a benchmark as its authors' scripts read them. A question on which
 * the model's server failed is left out, except that CODA-LM's gets an empty answer: its scripts
 * match by order.
 */
public final class PredictionFiles {
  private static final JsonMapper JSON = JsonMapper.shared();

  private static final Answer SILENCE = new Answer("", false, Coordinates.UNIT);

  private record Line(Sample sample, Published published, Answer answer) {}

  private PredictionFiles() {}

  /** Takes one attempt for each question, all of which are published ones. */
  public static void write(
      Path folder, List<TestQuestion> questions, List<? extends Attempt> attempts) {
    Map<String, List<Line>> files = new HashMap<>();
    Streams.forEachPair(
        questions.stream(),
        attempts.stream(),
        (question, attempt) -> {
          Sample sample = question.sample();
          Published published = requireNonNull(sample.published());
          if (attempt instanceof Answer || published.benchmark() == Benchmark.CODA_LM) {
            var line =
                new Line(sample, published, attempt instanceof Answer answer ? answer : SILENCE);
            files.computeIfAbsent(fileName(line), _ -> new ArrayList<>()).add(line);
          }
        });
    files.forEach(
        (name, lines) -> AtomicFiles.write(folder.resolve(name), text(lines).getBytes(UTF_8)));
  }

  private static String fileName(Line line) {
    Task task = line.sample().task();
    return switch (line.published().benchmark()) {
      case MITS -> "mits.jsonl";
      case LTD ->
          Arrays.stream(Format.values())
                  .filter(it -> it.task == task)
                  .findFirst()
                  .orElseThrow()
                  .key()
              + ".json";
      case LINGOQA -> "predictions.csv";
      case CODA_LM -> task.key() + "_answer.jsonl";
      case OMNIDRIVE -> task == Task.DRIVING_SUGGESTION ? "action.json" : "perception.json";
    };
  }

  private static String text(List<Line> lines) {
    return switch (lines.getFirst().published().benchmark()) {
      case MITS -> jsonLines(lines.stream().map(PredictionFiles::mits));
      case LTD, OMNIDRIVE ->
          lines.stream()
              .map(it -> JSON.writeValueAsString(uniVlt(it)))
              .collect(joining(",\n", "[\n", "\n]\n"));
      case LINGOQA ->
          Spreadsheet.row(List.of("question_id", "segment_id", "answer"))
              + lines.stream().map(PredictionFiles::lingoQa).collect(joining());

      case CODA_LM ->
          jsonLines(
              lines.stream()
                  .sorted(comparingLong(PredictionFiles::number))
                  .map(PredictionFiles::codaLm));
    };
  }

  private static String jsonLines(Stream<ObjectNode> records) {
    return records.map(it -> JSON.writeValueAsString(it) + "\n").collect(joining());
  }

  /** Two decimals would blur a box, so it stays in the model's scale, which the record names. */
  private static ObjectNode mits(Line line) {
    return JSON.createObjectNode()
        .put("id", line.published().id())
        .put("image", line.published().pictures().getFirst())
        .put("task", line.sample().task().key())
        .put("category", line.sample().category())
        .put("question", line.sample().wording())
        .put("answer", line.published().answer())
        .put("prediction", line.answer().text())
        .put("box_scale", BoxScales.write(line.answer().coordinates()));
  }

  /** The script rescales nothing, so boxes are put into the scale of the references. */
  private static ObjectNode uniVlt(Line line) {
    Published published = line.published();
    boolean boxes = line.sample().task() == Task.GROUNDING;
    ObjectNode record =
        JSON.createObjectNode()
            .put("question_id", published.id())
            .put("question", line.sample().wording());
    record.set("image", JSON.valueToTree(published.pictures()));
    record.put("answer", boxes ? line.answer().in(published.scale()) : line.answer().text());
    record.putArray("answer_gt").add(published.answer());
    return boxes && !line.answer().coordinates().areKnown()
        ? record.put("box_scale", Profile.UNKNOWN.key())
        : record;
  }

  private static String lingoQa(Line line) {
    List<String> id = Splitter.on('/').limit(2).splitToList(line.published().id());
    return Spreadsheet.row(List.of(id.getLast(), id.getFirst(), line.answer().text()));
  }

  private static ObjectNode codaLm(Line line) {
    ObjectNode record = JSON.createObjectNode();
    String id = line.published().id();
    (id.equals(Long.toString(number(line)))
            ? record.put("question_id", number(line))
            : record.put("question_id", id))
        .put("image", line.published().pictures().getFirst())
        .put("question", line.sample().wording())
        .put("answer", line.answer().text());
    return line.sample().subject().equals(Sample.SCENE)
        ? record
        : record.put("label_name", line.sample().subject());
  }

  /** UniVLT's conversion may have IDs that are no numbers. */
  private static long number(Line line) {
    return requireNonNullElse(Longs.tryParse(line.published().id()), Long.MAX_VALUE);
  }
}
