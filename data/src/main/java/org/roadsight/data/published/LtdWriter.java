package org.roadsight.data.published;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.roadsight.core.chat.Coordinates;
import org.roadsight.core.picture.Box;
import org.roadsight.data.samples.Published;
import org.roadsight.data.samples.Reference;
import org.roadsight.data.samples.Sample;
import org.roadsight.data.samples.Task;
import org.roadsight.data.scene.Frame;
import org.roadsight.data.scene.Side;
import org.roadsight.data.text.Article;
import tools.jackson.databind.SequenceWriter;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Writes the layout that {@link Ltd} reads: an array for each task, with boxes in thousandths. */
public final class LtdWriter implements RowWriter {
  private static final Coordinates SCALE = Coordinates.THOUSANDTHS;
  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("yyyyMMdd_HHmmss", Locale.ROOT);
  private static final Map<Task, String> FILES =
      Map.of(
          Task.GROUNDING, "_single_image_conversations_" + BoxScale.THOUSANDTHS.key() + ".json",
          Task.CAMERA_ID, "_3_image_risk_id.json",
          Task.RISK, "_3_image_risk_id_analysis.json");

  private final Path folder;
  private final Side side;
  private final Map<Task, SequenceWriter> arrays = new EnumMap<>(Task.class);
  private final Map<String, String> copied = new HashMap<>();
  private int records;

  public LtdWriter(Path folder, Side side) {
    this.folder = folder;
    this.side = side;
  }

  public static boolean takes(Sample sample) {
    return FILES.containsKey(sample.task());
  }

  @Override
  public void add(Row row) throws IOException {
    List<String> pictures = new ArrayList<>();
    for (int index = 0; index < row.pictures().size(); index++) {
      pictures.add(copy(row.scenes().get(index).frame(), row.pictures().get(index)));
    }
    for (Sample sample : row.samples()) {
      Published published = sample.published();
      ObjectNode json = JsonMapper.shared().createObjectNode();
      json.put(
          "question_id",
          published == null ? String.format(Locale.ROOT, "%04d", ++records) : published.id());
      pictures.forEach(json.putArray("image")::add);
      String question =
          published == null
              ? introduction(row, pictures) + sample.question(SCALE)
              : sample.wording();
      var turns = json.putArray("conversations");
      turns
          .addObject()
          .put("from", "human")
          .put("value", "<image>".repeat(pictures.size()) + "\n" + question);
      turns.addObject().put("from", "gpt").put("value", answer(sample));
      arrays.computeIfAbsent(sample.task(), this::begin).write(json);
    }
  }

  @Override
  public void close() {
    arrays.values().forEach(SequenceWriter::close);
  }

  private SequenceWriter begin(Task task) {
    Path file = folder.resolve(side.name() + requireNonNull(FILES.get(task)));
    return JsonMapper.shared().writerWithDefaultPrettyPrinter().writeValuesAsArray(file);
  }

  /** LTD says in the question which picture is which camera's. */
  private static String introduction(Row row, List<String> pictures) {
    List<String> names =
        row.frame().names().isEmpty()
            ? pictures.stream().map(Shot::folder).toList()
            : row.frame().names();
    return pictures.size() == 1
        ? ""
        : "These images come from cameras with the following IDs: "
            + String.join(", ", names)
            + ". ";
  }

  /** Its scorer finds only a box that comes right after the name of its class. */
  private static String answer(Sample sample) {
    if (sample.published() == null
        && sample.reference() instanceof Reference.Boxes(List<Box> boxes)) {
      return boxes.isEmpty()
          ? "There is no " + sample.subject() + "."
          : boxes.stream()
              .map(
                  box ->
                      "There is "
                          + Article.before(sample.subject())
                          + " "
                          + SCALE.numbers(box)
                          + ".")
              .collect(joining(" "));
    }
    return sample.answer(SCALE);
  }

  /** Named by its time, unless it has none or another picture of its camera has the same. */
  private String copy(Frame frame, Path file) throws IOException {
    String known = copied.get(frame.id());
    if (known != null) {
      return known;
    }
    String camera = requireNonNullElse(frame.camera(), frame.id()).replaceAll("[^\\w-]", "_");
    String form = Ltd.PICTURES + "/" + camera + "/%s." + MoreFiles.getFileExtension(file);
    String path = form.formatted(frame.time() == null ? frame.id() : TIME.format(frame.time()));
    if (Files.exists(folder.resolve(path))) {
      path = form.formatted(frame.id());
    }
    if (!Files.exists(folder.resolve(path))) {
      MoreFiles.createParentDirectories(folder.resolve(path));
      Files.copy(file, folder.resolve(path));
    }
    copied.put(frame.id(), path);
    return path;
  }
}
