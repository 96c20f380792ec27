package org.roadsight.data.writing;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.RoadsightException;
import org.roadsight.data.text.TextFile;

/**
 * The content of {@code writing.yaml}.
 *
 * @param references how many reviewers' answers to a risk analysis are kept
 * @param captionQuestion what a caption answers in a dataset
 */
public record Prompts(int references, String captionQuestion, Json json, Plain plain) {
  public static final String FILE = "writing.yaml";

  private static final Pattern SLOT = Pattern.compile("\\{([a-z_]+)}");

  /** What writers of either kind are asked for captions. */
  public interface Captions {
    String baseCaption();

    String optimizedCaption();

    String retryCaption();
  }

  /** For a writer that can write JSON. Each retry is added to a prompt whose reply was useless. */
  public record Json(
      String trial,
      String baseCaption,
      String questions,
      String optimizedCaption,
      String risks,
      String retry,
      String retryCaption)
      implements Captions {}

  /** For a writer that takes one plain question at a time. */
  public record Plain(
      String baseCaption,
      String context,
      String yesOrNo,
      List<Pair> questions,
      String optimizedCaption,
      Map<String, String> hazards,
      String otherHazard,
      String explanation,
      String retry,
      String retryCaption)
      implements Captions {}

  /**
   * A question, and one that must get the other answer.
   *
   * @param with it is asked only if the labels show one of these classes
   */
  public record Pair(Kind task, String question, String opposite, @Nullable List<String> with) {
    public List<String> classNames() {
      return requireNonNullElse(with, List.of());
    }
  }

  public static Prompts read(TextFile file) {
    Prompts prompts = file.yaml(Prompts.class);
    if (prompts.references < 1) {
      throw new RoadsightException(file.name() + ": set references to 1 or more.");
    }
    Json json = prompts.json;
    Plain plain = prompts.plain;
    if (!plain.questions.stream().allMatch(it -> it.task.isYesOrNo())) {
      throw new RoadsightException(
          file.name() + ": the task of a plain question is background or reasoning.");
    }
    checkSlots(file, Set.of(), json.trial, json.baseCaption, plain.baseCaption);
    checkSlots(file, Set.of("caption", "labels", "answers"), json.questions, plain.context);
    checkSlots(
        file,
        Set.of("caption", "labels", "answers", "accepted"),
        json.optimizedCaption,
        plain.optimizedCaption);
    checkSlots(file, Set.of("cameras", "factors", "directions"), json.risks);
    checkSlots(file, Set.of("question"), plain.yesOrNo);
    checkSlots(file, Set.of("factor"), plain.otherHazard, plain.explanation);
    return prompts;
  }

  /** In one pass, so that a slot's name in a writer's text stays text. */
  public static String fill(String prompt, Map<String, String> values) {
    return SLOT.matcher(prompt)
        .replaceAll(slot -> Matcher.quoteReplacement(values.getOrDefault(slot.group(1), "")))
        .strip();
  }

  private static void checkSlots(TextFile file, Set<String> known, String... prompts) {
    for (String prompt : prompts) {
      for (var slot : SLOT.matcher(prompt).results().toList()) {
        if (!known.contains(slot.group(1))) {
          throw new RoadsightException(
              "%s: %s cannot be filled in the prompt that begins \"%.30s\". Its slots are %s."
                  .formatted(file.name(), slot.group(), Prose.tidy(prompt), new TreeSet<>(known)));
        }
      }
    }
  }
}
