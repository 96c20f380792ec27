package org.roadsight.jobs.train;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.files.Scratch;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.engine.loading.BaseModel;
import org.roadsight.jobs.models.Model;
import org.roadsight.jobs.models.TrainingRun.Order;
import org.roadsight.jobs.recipes.Recipes;

/**
 * What every process of a {@link Team} but its leader does: its share of each step, and no more.
 */
public record FollowJob(Workspace workspace, Team team, Progress progress) {
  /** Takes what the leader gave {@link TrainJob}, and returns when that has trained. */
  public void run(String dataset, Model model, TrainOptions options) {
    Recipes recipes = new TrainJob(workspace, progress).check(model, options);
    List<Order> own =
        recipes.on(dataset).stream()
            .map(recipe -> TrainJob.order(recipe, recipes.model(), options, recipes.isAblation()))
            .toList();
    team.agree(own, model.checkpoint());
    try (BaseModel opened = recipes.model().openPretrained();
        Scratch scratch = Scratch.create()) {
      Library library = Library.of(workspace, recipes.model(), opened, progress);
      Path folder = scratch.folder();
      for (var next = team.await(folder); next.isPresent(); next = team.await(folder)) {
        if (!Course.areAsPlanned(next.get().run(), library)) {
          throw new RoadsightException(
              "Rank %d would learn other frames than rank 0. Give it a fresh copy of that workspace."
                  .formatted(team.group().rank()));
        }
        try (var work = new StageWork(next.get(), opened, library, team.group(), progress)) {
          work.finish(_ -> stopIfAsked(), Duration.ZERO, _ -> {});
        }
      }
    }
  }

  private static void stopIfAsked() {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException("Stopped.");
    }
  }
}
