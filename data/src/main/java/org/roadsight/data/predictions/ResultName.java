package org.roadsight.data.predictions;

import com.google.common.base.CharMatcher;
import com.google.common.io.MoreFiles;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The name of one task's file, as the part that tells the task and the part that tells the model.
 */
record ResultName(String questions, String model) {
  static final Pattern TASK_WORDS =
      Pattern.compile(
          "(?i)(?:(?:general_|region_)?perception|driving_suggestion|action)(?:_answer(?:_w_label)?)?");

  // The two ways in which UniVLT's script names its results.
  private static final Pattern OF_ONE = Pattern.compile("results_(?<model>.+)_on_(?<questions>.+)");
  private static final Pattern OF_SEVERAL = Pattern.compile("(?<questions>.+?)__(?<model>.+)");

  static ResultName of(Path file) {
    String stem = MoreFiles.getNameWithoutExtension(file);
    return Stream.of(OF_ONE, OF_SEVERAL)
        .map(form -> form.matcher(stem))
        .filter(Matcher::matches)
        .map(it -> new ResultName(it.group("questions"), it.group("model")))
        .filter(it -> TASK_WORDS.matcher(it.questions()).find())
        .findFirst()
        .orElseGet(
            () ->
                new ResultName(
                    stem,
                    CharMatcher.anyOf("_-.").trimFrom(TASK_WORDS.matcher(stem).replaceAll(""))));
  }
}
