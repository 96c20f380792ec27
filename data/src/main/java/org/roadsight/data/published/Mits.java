package org.roadsight.data.published;

import com.google.common.base.Ascii;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.roadsight.data.samples.Benchmark;
import org.roadsight.data.samples.Sample;
import org.roadsight.data.samples.Task;
import org.roadsight.data.text.JsonRecords;
import org.roadsight.data.writing.Kind;
import tools.jackson.databind.JsonNode;

/**
 * MITS: a JSON object for each picture, in {@code vqas/SHARD/SCENE/integratedinput*}. Each of its
 * lists of turns holds questions, and may have a twin that names their tasks.
 */
final class Mits {
  static final String FOLDER = "integratedinput";
  static final String TASKS_OF = "_task_type";

  private static final Pattern SHARD = Pattern.compile("v\\d+(\\.\\d+)*_.*");
  private static final Pattern NO_QUESTIONS =
      Pattern.compile("(?i)(base|category)label|.*task_?type.*");

  private Mits() {}

  /**
   * The part that this file is, if any.
   *
   * @param path as it is known within the download
   */
  static Optional<Part> recognise(Path file, String path) {
    String folder = Ascii.toLowerCase(Shot.folder(path));
    if (path.endsWith(".json") && (folder.equals(FOLDER) || folder.startsWith(FOLDER + "_"))) {
      // The name of a picture is no word on the split.
      String folders = path.substring(0, path.lastIndexOf('/'));
      return Optional.of(
          new Part(
              Benchmark.MITS,
              file,
              Sides.in(folders),
              false,
              () -> Stream.of(item(JsonRecords.one(file)))));
    }
    if (path.endsWith(".jsonl") && folder.equals("swift_data")) {
      return Optional.of(
          new Part(
              Benchmark.MITS,
              file,
              Sides.in(path),
              true,
              () -> JsonRecords.read(file).map(Conversation::of).map(Mits::item)));
    }
    return Optional.empty();
  }

  private static Item item(JsonRecords.Entry entry) {
    String picture = entry.text("image");
    String id = entry.find("id").orElse(picture);
    return new Item(List.of(shot(picture)), _ -> samples(id, picture, entry.json()));
  }

  private static Item item(Conversation record) {
    String picture = record.pictures().getFirst();
    return new Item(
        List.of(shot(picture)),
        _ ->
            record.map(
                (id, it) ->
                    MitsQuestions.sample(
                        id,
                        picture,
                        MitsTasks.guess("", it.question()),
                        it.question(),
                        it.answer())));
  }

  private static List<Sample> samples(String id, String picture, JsonNode json) {
    List<Sample> samples = new ArrayList<>();
    for (String list : json.propertyNames()) {
      if (json.path(list).isArray() && !NO_QUESTIONS.matcher(list).matches()) {
        List<Exchange> exchanges = Exchange.in(json.path(list));
        List<Task> named = MitsTasks.in(json.path(list + TASKS_OF));
        for (int index = 0; index < exchanges.size(); index++) {
          Exchange it = exchanges.get(index);
          Task task =
              named.size() == exchanges.size()
                  ? named.get(index)
                  : MitsTasks.guess(list, it.question());
          Sample sample =
              MitsQuestions.sample(
                  id + ":" + list + ":" + index, picture, task, it.question(), it.answer());
          samples.add(task == Task.CAPTION ? sample.ofTemplate(captionIn(list)) : sample);
        }
      }
    }
    return samples;
  }

  /** The papers' recipes tell a picture's two captions apart. */
  private static String captionIn(String list) {
    return (Ascii.toLowerCase(list).contains("optimi") ? Kind.OPTIMIZED_CAPTION : Kind.BASE_CAPTION)
        .template();
  }

  /** Names recur among shards and scenes, so a picture is known by its path from the shard on. */
  private static Shot shot(String picture) {
    List<String> steps = Shot.steps(picture);
    long before = steps.stream().takeWhile(step -> !SHARD.matcher(step).matches()).count();
    return Shot.of(picture, steps.size() - (before < steps.size() ? (int) before : 0));
  }
}
