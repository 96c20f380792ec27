package org.roadsight.jobs.recipes;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.picture.PixelBudget;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.jobs.models.Regimen;

/** How a recipe's last stage trains, for a trainer other than ours. */
public record LastStage(Regimen training, PixelBudget pixels, @Nullable Integer maxTokens) {
  public static LastStage of(Workspace workspace, String recipe, String modelType) {
    Lineage lineage = Lineage.of(workspace, recipe);
    RecipeFile.Stage last = lineage.nearest(RecipeFile::stages).orElseThrow().getLast();
    return new LastStage(
        new Regimens(lineage, modelType, Map.of()).of(last),
        lineage
            .nearest(RecipeFile::maxPixels)
            .map(max -> new PixelBudget(0, max))
            .orElse(PixelBudget.DEFAULT),
        lineage.nearest(RecipeFile::maxTokens).orElse(null));
  }
}
