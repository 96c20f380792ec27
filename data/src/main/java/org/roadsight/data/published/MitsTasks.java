package org.roadsight.data.published;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.roadsight.data.samples.Task;
import org.roadsight.data.text.JsonRecords;
import tools.jackson.databind.JsonNode;

/** Which of MITS's five tasks a question belongs to. */
public final class MitsTasks {
  static final Map<Task, String> NAMES =
      ImmutableMap.of(
          Task.RECOGNITION, "Object Recognition",
          Task.COUNTING, "Object Counting",
          Task.LOCALIZATION, "Object Localization",
          Task.BACKGROUND, "Background Analysis",
          Task.REASONING, "Event Reasoning");

  private static final Pattern COUNTS = words("how many|number of|count");
  private static final Pattern LOCATES =
      words("where|locate|locations?|positions?|coordinates|box|boxes");
  private static final Pattern REASONS =
      words(
          "why|causes?|caused|reasons?|likely|might|could(?! you)|would(?! you)|should|next|infer");
  private static final Pattern SURROUNDS =
      words("describe|description|weather|lighting|time of day|type of road|road type|background");

  private MitsTasks() {}

  /** The task in a name such as "Object Counting" or "counting". */
  public static Optional<Task> named(String name) {
    String lower = Ascii.toLowerCase(name).replace("localis", "localiz");
    return Task.MITS.stream().filter(task -> lower.contains(task.key())).findFirst();
  }

  /**
   * From the wording, for a question whose record names no task.
   *
   * @param list the key under which the record holds it, or the empty string
   */
  public static Task guess(String list, String question) {
    String key = Ascii.toLowerCase(list);
    if (key.contains("caption")) {
      return Task.CAPTION;
    }
    boolean reasons = REASONS.matcher(question).find();
    if (key.contains("reasoning") || key.contains("background") || key.contains("llm")) {
      return reasons || key.contains("reasoning") ? Task.REASONING : Task.BACKGROUND;
    }
    if (COUNTS.matcher(question).find()) {
      return Task.COUNTING;
    }
    if (LOCATES.matcher(question).find()) {
      return Task.LOCALIZATION;
    }
    if (key.contains("foreground")) {
      return Task.RECOGNITION;
    }
    return reasons
        ? Task.REASONING
        : SURROUNDS.matcher(question).find() ? Task.BACKGROUND : Task.RECOGNITION;
  }

  /**
   * The tasks that a list of turns names, in order. Its other turns name who wrote the question.
   */
  static List<Task> in(JsonNode turns) {
    return turns
        .valueStream()
        .map(turn -> JsonRecords.text(turn.isObject() ? turn.path("value") : turn))
        .flatMap(name -> named(name).stream())
        .toList();
  }

  private static Pattern words(String alternatives) {
    return Pattern.compile("\\b(?:" + alternatives + ")\\b", Pattern.CASE_INSENSITIVE);
  }
}
