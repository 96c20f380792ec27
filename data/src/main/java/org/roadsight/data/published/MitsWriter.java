package org.roadsight.data.published;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.roadsight.core.chat.Coordinates;
import org.roadsight.core.picture.Box;
import org.roadsight.data.samples.Reference;
import org.roadsight.data.samples.Sample;
import org.roadsight.data.samples.Task;
import org.roadsight.data.scene.Label;
import org.roadsight.data.scene.RoadType;
import org.roadsight.data.scene.Scene;
import org.roadsight.data.scene.Taxonomy;
import org.roadsight.data.scene.TimePeriod;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Writes the layout that {@link Mits} reads: a picture and a JSON object for each row. */
public record MitsWriter(Path folder, Taxonomy taxonomy) implements RowWriter {
  public static boolean takes(Sample sample) {
    return sample.frames().size() == 1
        && (Task.MITS.contains(sample.task()) || sample.task() == Task.CAPTION);
  }

  @Override
  public void add(Row row) throws IOException {
    Scene scene = row.scenes().getFirst();
    Map<String, Map<String, Integer>> present = present(scene);
    String shard = "v1.0_" + row.frame().side().key() + "_1/" + sceneFolder(row, present);
    String name = scene.frame().id();
    String picture =
        shard + "/images/" + name + "." + MoreFiles.getFileExtension(row.pictures().getFirst());

    ObjectNode json = JsonMapper.shared().createObjectNode().put("id", name).put("image", picture);
    ObjectNode base = json.putArray("baselabel").addObject();
    scene
        .roadType()
        .ifPresent(
            it -> base.put("road", it == RoadType.HIGHWAY ? "highway" : "non-highway roads"));
    scene
        .timePeriod()
        .ifPresent(it -> base.put("time", it == TimePeriod.DAY ? "daytime" : "nighttime"));
    json.putArray("categorylabel").addPOJO(present);
    for (Sample sample : row.samples()) {
      String list = list(sample);
      String question =
          sample.published() == null ? sample.question(Coordinates.UNIT) : sample.wording();
      addTurns(json, list, question, answer(sample));
      if (sample.task() != Task.CAPTION) {
        addTurns(
            json,
            list + Mits.TASKS_OF,
            "roadsight",
            requireNonNull(MitsTasks.NAMES.get(sample.task())));
      }
    }
    Files.copy(row.pictures().getFirst(), place("images/" + picture));
    Files.writeString(
        place("vqas/%1$s_%2$s/%1$s/%3$s.json".formatted(Mits.FOLDER, shard, name)),
        json.toString());
  }

  /** By category and class, how many are boxed, or 1 for what is said of the whole frame. */
  private Map<String, Map<String, Integer>> present(Scene scene) {
    Map<String, Map<String, Integer>> present = new TreeMap<>();
    scene
        .boxed()
        .forEach(box -> classes(present, box.className()).merge(box.className(), 1, Integer::sum));
    for (Label label : scene.labels()) {
      if (label instanceof Label.Tag tag && tag.present()) {
        classes(present, tag.className()).putIfAbsent(tag.className(), 1);
      }
    }
    return present;
  }

  private Map<String, Integer> classes(
      Map<String, Map<String, Integer>> present, String className) {
    return present.computeIfAbsent(taxonomy.get(className).category(), _ -> new TreeMap<>());
  }

  private static String sceneFolder(Row row, Map<String, ?> present) {
    Sample first = row.samples().getFirst();
    return MitsQuestions.EVENTS.stream()
        .filter(
            event ->
                first.published() == null
                    ? present.containsKey(event)
                    : event.equals(first.category()))
        .findFirst()
        .orElse(MitsQuestions.MIXED_SCENE);
  }

  private static String list(Sample sample) {
    return switch (sample.task()) {
      case CAPTION -> sample.template().contains("optimi") ? "optimizedcaption" : "basecaption";
      case BACKGROUND, REASONING -> "backgroundqa";
      default -> "foregroundqa";
    };
  }

  private static String answer(Sample sample) {
    if (sample.published() != null) {
      return sample.answer(Coordinates.UNIT);
    }
    return switch (sample.reference()) {
      case Reference.Names(List<String> names, var _) when !names.isEmpty() ->
          names.stream().collect(joining("', '", "['", "']"));
      case Reference.Boxes(List<Box> boxes) when !boxes.isEmpty() ->
          boxes.stream()
              .map(box -> String.join(", ", Coordinates.UNIT.numbers(box)))
              .collect(joining("), (", "{'" + sample.subject() + "': [(", ")]}"));
      case Reference.Boxes _ -> "There is no " + sample.subject() + " in the image.";
      default -> sample.answer(Coordinates.UNIT);
    };
  }

  private static void addTurns(ObjectNode json, String list, String question, String answer) {
    json.withArrayProperty(list).addObject().put("from", "question").put("value", question);
    json.withArrayProperty(list).addObject().put("from", "answer").put("value", answer);
  }

  private Path place(String path) throws IOException {
    Path file = folder.resolve(path);
    MoreFiles.createParentDirectories(file);
    return file;
  }
}
