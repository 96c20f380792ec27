package org.roadsight.jobs.recipes;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.roadsight.data.samples.Task;
import org.roadsight.jobs.models.Recipe.Captions;

/**
 * A recipe as it is written. What is null comes from the recipe that it extends.
 *
 * @param datasets roles, each with the datasets that it stands for
 * @param families what differs from {@code training} for a model family
 * @param arms for an ablation: the stages of each run
 */
record RecipeFile(
    @JsonProperty("extends") @Nullable String parent,
    @Nullable Boolean detector,
    @Nullable Integer maxPixels,
    @Nullable Integer maxTokens,
    @Nullable Map<String, List<String>> datasets,
    @Nullable Map<String, Object> training,
    @Nullable Map<String, Map<String, Object>> families,
    @Nullable List<Stage> stages,
    @Nullable Map<String, List<String>> arms) {
  /** The name of each family, and how its {@code model_type} begins. */
  static final Map<String, String> FAMILIES =
      Map.of("llava", "llava", "qwen", "qwen", "smolvlm", "idefics3");

  RecipeFile {
    checkArgument(maxPixels == null || maxPixels > 0, "max_pixels must be at least 1");
    checkArgument(maxTokens == null || maxTokens > 0, "max_tokens must be at least 1");
    checkArgument(
        families == null || FAMILIES.keySet().containsAll(families.keySet()),
        "the families are llava, qwen and smolvlm");
    checkArgument(
        stages == null
            || (!stages.isEmpty() && isEachOnce(stages.stream().map(Stage::name).toList())),
        "stages must list at least one stage, and no name twice");
    checkArgument(arms == null || arms.size() > 1, "arms must list at least two arms");
    if (arms != null) {
      arms.forEach(
          (arm, names) -> {
            checkName(arm);
            checkArgument(
                !names.isEmpty() && isEachOnce(names),
                "the arm %s must list at least one stage, and none twice",
                arm);
          });
    }
    checkArgument(
        datasets == null || datasets.values().stream().noneMatch(List::isEmpty),
        "each role under datasets must list a dataset");
  }

  record Stage(String name, List<Data> data, @Nullable Map<String, Object> training) {
    Stage {
      checkName(name);
      checkArgument(!data.isEmpty(), "the stage %s has no data", name);
    }
  }

  /**
   * The dataset is a role, a dataset's own name, or a training file with its folder of pictures.
   */
  record Data(
      String dataset,
      @Nullable List<Task> tasks,
      @Nullable Captions captions,
      @Nullable Integer questions,
      @Nullable String pictures) {
    Data {
      checkArgument(tasks == null || !tasks.isEmpty(), "tasks must list a task");
      checkArgument(questions == null || questions > 0, "questions must be at least 1");
    }
  }

  static <V> Map<String, V> orEmpty(@Nullable Map<String, V> map) {
    return requireNonNullElse(map, Map.of());
  }

  /** Stages and arms give their names to folders. */
  private static void checkName(String name) {
    checkArgument(
        name.matches("\\w[\\w-]{0,39}"),
        "\"%s\" cannot be a name. Use up to 40 letters, digits and hyphens",
        name);
  }

  private static boolean isEachOnce(List<String> names) {
    return names.stream().distinct().count() == names.size();
  }
}
