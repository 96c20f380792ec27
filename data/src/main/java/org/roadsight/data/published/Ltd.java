package org.roadsight.data.published;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.roadsight.core.chat.Coordinates;
import org.roadsight.data.samples.Benchmark;
import org.roadsight.data.samples.Published;
import org.roadsight.data.samples.Reference;
import org.roadsight.data.samples.Sample;
import org.roadsight.data.samples.Task;
import org.roadsight.data.scene.SceneClass;

/** LTD: conversations about one or three pictures in {@code traffic_images/CAMERA}. */
public final class Ltd {
  static final String PICTURES = "traffic_images";

  private static final Pattern SHOWN = Pattern.compile("following IDs: (.+?)\\.(?:\\s|$)");
  private static final Pattern ID_ALONE = Pattern.compile("(?i)respond only");
  private static final Splitter COMMAS = Splitter.on(',').trimResults().omitEmptyStrings();

  private Ltd() {}

  /**
   * One question, as a record or a prediction file gives it.
   *
   * @param scale that of its boxes
   */
  public static Sample sample(
      String id,
      List<String> pictures,
      Task task,
      String question,
      String answer,
      Coordinates scale) {
    if (task == Task.GROUNDING) {
      var published =
          new Published(
              Benchmark.LTD,
              id,
              pictures,
              answer,
              scale,
              Sentences.spans(Sentences.numbers(answer), scale));
      String subject = sought(question);
      String category =
          Sentences.TAXONOMY.find(subject).map(SceneClass::category).orElse(Sample.SCENE);
      Reference boxes = Sentences.read(published, task, subject, new Reference.Boxes(List.of()));
      return Samples.of(published, task, category, subject, question, boxes);
    }
    var published = new Published(Benchmark.LTD, id, pictures, answer);
    if (task == Task.RISK) {
      return Samples.open(published, task, question);
    }
    return Samples.of(
        published,
        task,
        Sample.SCENE,
        Sample.SCENE,
        question,
        cameras(published, shown(pictures, question)));
  }

  static boolean is(Conversation record) {
    return Shot.steps(record.pictures().getFirst()).contains(PICTURES)
        || SHOWN.matcher(record.exchanges().getFirst().question()).find();
  }

  /**
   * Reads a record.
   *
   * @param file the name of its file, which tells the two tasks of three pictures apart
   */
  static Item item(Conversation record, String file) {
    List<String> pictures = record.pictures();
    return new Item(
        pictures.stream().map(Shot::inCameraFolder).toList(),
        scale ->
            record.map(
                (id, it) ->
                    sample(
                        id,
                        pictures,
                        task(pictures, it, file),
                        it.question(),
                        it.answer(),
                        scale)));
  }

  private static Task task(List<String> pictures, Exchange exchange, String file) {
    if (pictures.size() == 1) {
      return Task.GROUNDING;
    }
    String name = Ascii.toLowerCase(file);
    boolean idAlone =
        ID_ALONE.matcher(exchange.question()).find()
            || shown(pictures, exchange.question()).contains(exchange.answer().strip())
            || (name.contains("_id") && !name.contains("analysis") && !name.contains("open"));
    return idAlone ? Task.CAMERA_ID : Task.RISK;
  }

  /** LTD grounds two classes, and its scorer knows them by this word. */
  private static String sought(String question) {
    return Ascii.toLowerCase(question).contains("pedestrian") ? "pedestrian" : "motorcycle";
  }

  private static List<String> shown(List<String> pictures, String question) {
    Matcher listed = SHOWN.matcher(question);
    return listed.find()
        ? COMMAS.splitToList(listed.group(1))
        : Lists.transform(pictures, Shot::folder);
  }

  private static Reference cameras(Published published, List<String> shown) {
    List<String> named = COMMAS.splitToList(published.answer());
    return shown.containsAll(named)
        ? new Reference.Cameras(named, shown)
        : Sentences.read(
            published, Task.CAMERA_ID, Sample.SCENE, new Reference.Cameras(List.of(), shown));
  }
}
