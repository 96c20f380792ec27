package org.roadsight.jobs.recipes;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.RoadsightException;
import org.roadsight.data.text.TextFile;
import org.roadsight.data.workspace.Workspace;

/** A recipe's file, then the one that it extends, and so on up to the built-in default. */
record Lineage(List<Member> members) {
  private static final List<String> BUILT_IN =
      List.of(
          Recipes.DEFAULT, "mits", "multi-round", "univlt", "caption-ablation", "replay-ablation");
  private static final int LONGEST = 10;

  /** The source is what messages call the file. */
  record Member(String source, RecipeFile file) {}

  static Lineage of(Workspace workspace, String name) {
    List<Member> members = new ArrayList<>();
    String next = name;
    Path folder = Path.of("");
    while (next != null) {
      if (members.size() == LONGEST) {
        throw new RoadsightException(
            "%s extends itself, or over %d recipes in turn. Correct its \"extends\"."
                .formatted(members.getFirst().source(), LONGEST));
      }
      TextFile text = find(workspace, folder, next);
      if (BUILT_IN.contains(next) && members.contains(member(text))) {
        text = TextFile.builtIn(resource(next)); // a recipe extends the one that it replaces
      }
      folder = Path.of(text.name()).resolveSibling("");
      members.add(member(text));
      next = members.getLast().file().parent();
    }
    members.add(member(TextFile.builtIn(resource(Recipes.DEFAULT))));
    return new Lineage(members);
  }

  /** The value in the nearest file that has one. */
  <T> Optional<T> nearest(Function<RecipeFile, @Nullable T> key) {
    return members.stream()
        .flatMap(it -> Optional.ofNullable(key.apply(it.file())).stream())
        .findFirst();
  }

  /** The stages of all files, the nearest first. */
  List<RecipeFile.Stage> stages() {
    return members.stream()
        .flatMap(it -> requireNonNullElse(it.file().stages(), List.<RecipeFile.Stage>of()).stream())
        .toList();
  }

  private static Member member(TextFile text) {
    return new Member(text.name(), text.yaml(RecipeFile.class));
  }

  /** A file, else one in the workspace's recipes/, else a built-in one. */
  private static TextFile find(Workspace workspace, Path folder, String name) {
    if (Files.isRegularFile(folder.resolve(name))) {
      return TextFile.read(folder.resolve(name));
    }
    if (!BUILT_IN.contains(name) && !Files.exists(workspace.folder().resolve(resource(name)))) {
      throw new RoadsightException(
          "There is no recipe %s. Name a YAML file, a recipe in %s, or one of %s."
              .formatted(name, workspace.folder().resolve("recipes"), String.join(", ", BUILT_IN)));
    }
    return workspace.resource(resource(name));
  }

  private static String resource(String name) {
    return "recipes/" + name + ".yaml";
  }
}
