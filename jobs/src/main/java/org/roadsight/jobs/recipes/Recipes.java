package org.roadsight.jobs.recipes;

import static java.util.Objects.requireNonNullElse;
import static org.roadsight.jobs.recipes.RecipeFile.orEmpty;

import com.google.common.io.MoreFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.samples.Dataset;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.jobs.models.Model;
import org.roadsight.jobs.models.Recipe;

/**
 * What a recipe file asks of one model: a single run, or one for each arm of an ablation. Reading
 * it checks everything but that its datasets exist.
 */
public final class Recipes {
  public static final String DEFAULT = "default";

  /** The role that {@code --dataset} fills. */
  private static final String OWN = "own";

  private final Workspace workspace;
  private final String name;
  private final Lineage lineage;
  private final Regimens regimens;
  private final Model model;
  private final Map<String, List<String>> roles = new TreeMap<>();
  private final Map<Recipe.File, String> fileHashes = new HashMap<>();
  private final Map<String, List<RecipeFile.Stage>> runs = new LinkedHashMap<>();

  /**
   * A recipe, and what the user changes in it.
   *
   * @param name a YAML file, or the name of a built-in recipe or one in the workspace's recipes/
   * @param datasets those that fill its roles
   * @param training keys of its {@code training}, for every stage
   */
  public record Choice(
      String name, Map<String, List<String>> datasets, Map<String, String> training) {
    public static Choice of(String name) {
      return new Choice(name, Map.of(), Map.of());
    }
  }

  public Recipes(Workspace workspace, Choice choice, Model model) {
    this.workspace = workspace;
    this.model = model;
    name = MoreFiles.getNameWithoutExtension(Path.of(choice.name()));
    lineage = Lineage.of(workspace, choice.name());
    String modelType = model.checkpoint().config().text("model_type");
    regimens = new Regimens(lineage, modelType, choice.training());
    lineage.members().reversed().forEach(it -> roles.putAll(orEmpty(it.file().datasets())));
    choice.datasets().forEach(this::fill);

    RecipeFile shape =
        lineage.nearest(it -> it.stages() == null && it.arms() == null ? null : it).orElseThrow();
    if (shape.arms() == null) {
      runs.put(name, lineage.nearest(RecipeFile::stages).orElseThrow());
    } else {
      shape.arms().forEach((arm, names) -> runs.put(arm, names.stream().map(this::stage).toList()));
    }
  }

  public String name() {
    return name;
  }

  public boolean isAblation() {
    return runs.size() > 1;
  }

  /** The model with the recipe's limit on pixels, and with no detector if the recipe wants none. */
  public Model model() {
    Model seeing = lineage.nearest(RecipeFile::maxPixels).map(model::seeing).orElse(model);
    return lineage.nearest(RecipeFile::detector).orElse(true) ? seeing : seeing.withoutDetector();
  }

  /** The recipe of each run, with this as the user's own dataset. An arm's has the arm's name. */
  public List<Recipe> on(String own) {
    return on(own, Progress.SILENT);
  }

  /** The same, and shows how the checking of training files goes. */
  public List<Recipe> on(String own, Progress progress) {
    Integer maxTokens = lineage.nearest(RecipeFile::maxTokens).orElse(null);
    return runs.entrySet().stream()
        .map(
            run ->
                new Recipe(
                    run.getKey(),
                    maxTokens,
                    run.getValue().stream().map(stage -> settle(stage, own, progress)).toList()))
        .toList();
  }

  private void fill(String role, List<String> datasets) {
    if (roles.replace(role, datasets.stream().distinct().toList()) == null) {
      throw new RoadsightException(
          "The recipe %s has no role \"%s\". --dataset names your own dataset%s."
              .formatted(
                  name,
                  role,
                  roles.isEmpty() ? "" : ", and --use fills " + String.join(", ", roles.keySet())));
    }
  }

  private RecipeFile.Stage stage(String wanted) {
    return lineage.stages().stream()
        .filter(stage -> stage.name().equals(wanted))
        .findFirst()
        .orElseThrow(
            () ->
                new RoadsightException(
                    "%s: an arm names the stage \"%s\". Add it to \"stages\", or correct the name."
                        .formatted(lineage.members().getFirst().source(), wanted)));
  }

  private Recipe.Stage settle(RecipeFile.Stage stage, String own, Progress progress) {
    List<Recipe.Data> data = new ArrayList<>();
    for (RecipeFile.Data entry : stage.data()) {
      String role = entry.dataset();
      for (String source :
          role.equals(OWN) ? List.of(own) : roles.getOrDefault(role, List.of(role))) {
        Recipe.File file = Coursebook.named(source, this::locate, entry.pictures()).orElse(null);
        data.add(
            new Recipe.Data(
                source,
                file == null ? dataset(source, role).hash() : hash(file, entry, progress),
                requireNonNullElse(entry.tasks(), List.of()),
                requireNonNullElse(entry.captions(), Recipe.Captions.BEST),
                entry.questions(),
                file));
      }
    }
    return new Recipe.Stage(stage.name(), data, regimens.of(stage));
  }

  private Dataset dataset(String dataset, String role) {
    return role.equals(OWN)
        ? workspace.datasets().get(dataset)
        : find(dataset).orElseThrow(() -> missing(dataset, role));
  }

  private String hash(Recipe.File file, RecipeFile.Data entry, Progress progress) {
    if (entry.tasks() != null || entry.captions() != null) {
      throw new RoadsightException(
          "The recipe %s picks tasks or captions, which %s does not tell apart. Use a recipe that takes all of it, such as default or univlt."
              .formatted(name, file.path()));
    }
    return fileHashes.computeIfAbsent(file, _ -> Coursebook.open(file, workspace, progress).hash());
  }

  /** In the current folder, or else beside the recipe. */
  private Path locate(Path path) {
    Path beside = Path.of(lineage.members().getFirst().source()).resolveSibling(path);
    return (Files.exists(path) || !Files.exists(beside) ? path : beside)
        .toAbsolutePath()
        .normalize();
  }

  private Optional<Dataset> find(String dataset) {
    return workspace.datasets().all().stream().filter(it -> it.name().equals(dataset)).findFirst();
  }

  private RoadsightException missing(String dataset, String role) {
    return new RoadsightException(
        "The recipe %s needs the dataset \"%s\", which is not in %s. Import or generate it%s."
            .formatted(
                name,
                dataset,
                workspace.folder(),
                roles.containsKey(role) ? ", or name others with --use " + role + "=A,B" : ""));
  }
}
