package org.roadsight.jobs.recipes;

import static java.util.Objects.requireNonNullElse;
import static org.roadsight.jobs.recipes.RecipeFile.orEmpty;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.roadsight.core.RoadsightException;
import org.roadsight.data.text.TextFile;
import org.roadsight.jobs.models.Regimen;
import tools.jackson.databind.json.JsonMapper;

/**
 * Settles how a stage trains. Each of these overrides the one before: the recipe that is extended,
 * {@code training}, {@code families}, the stage's own {@code training}, and {@code --set}.
 */
final class Regimens {
  private final Map<String, Object> shared = new HashMap<>();
  private final Map<String, String> overrides;

  /** Checks each file's keys as they are laid on, so that a fault is named with its own file. */
  Regimens(Lineage lineage, String modelType, Map<String, String> overrides) {
    this.overrides = overrides;
    for (Lineage.Member member : lineage.members().reversed()) {
      RecipeFile file = member.file();
      shared.putAll(orEmpty(file.training()));
      bind(member.source(), Map.of());
      for (var stage : requireNonNullElse(file.stages(), List.<RecipeFile.Stage>of())) {
        bind(member.source(), orEmpty(stage.training()));
      }
      orEmpty(file.families())
          .forEach(
              (family, keys) -> {
                bind(member.source(), keys);
                if (modelType.startsWith(RecipeFile.FAMILIES.getOrDefault(family, family))) {
                  shared.putAll(keys);
                }
              });
    }
    bind("--set", overrides);
  }

  Regimen of(RecipeFile.Stage stage) {
    Map<String, Object> own = new HashMap<>(orEmpty(stage.training()));
    own.putAll(overrides);
    return bind(stage.name(), own);
  }

  private Regimen bind(String source, Map<String, ?> own) {
    Map<String, Object> all = new HashMap<>(shared);
    all.putAll(own);
    Regimen regimen =
        new TextFile(source, JsonMapper.shared().writeValueAsString(all)).yaml(Regimen.class);
    try {
      var _ = regimen.lora();
    } catch (IllegalArgumentException e) {
      throw new RoadsightException("%s is not valid: %s.".formatted(source, e.getMessage()), e);
    }
    return regimen;
  }
}
