package org.roadsight.jobs.train;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.jobs.models.Model;
import org.roadsight.jobs.models.Models;
import org.roadsight.jobs.models.TrainingRun;
import org.roadsight.jobs.recipes.Recipes;

/** Trains with a checkpoint at every step, here or in a process that a test can kill. */
final class Trainee {
  private Trainee() {}

  static TrainingRun train(Path folder, String name, String recipe, Progress progress) {
    return train(folder, name, recipe, Team.ALONE, progress).orElseThrow();
  }

  static Optional<TrainingRun> train(
      Path folder, String name, String recipe, Team team, Progress progress) {
    Workspace workspace = Workspace.open(folder);
    Model model = new Models(workspace, TinyStudio.RUNNING, progress).resolve(TinyStudio.MODEL);
    var options = new TrainOptions(name, Recipes.Choice.of(recipe), 4, null, 0);
    if (team.leads()) {
      return Optional.of(
          new TrainJob(workspace, team, Duration.ZERO, progress).run("a", model, options));
    }
    new FollowJob(workspace, team, progress).run("a", model, options);
    return Optional.empty();
  }

  /** After so many steps the process prints a line, and waits for one before it goes on. */
  static Process start(Path folder, String name, String recipe, int steps) throws IOException {
    return process(folder, name, recipe, steps).start();
  }

  static ProcessBuilder process(Path folder, String name, String recipe, int steps) {
    return new ProcessBuilder(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--enable-native-access=ALL-UNNAMED",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Trainee.class.getName(),
                folder.toString(),
                name,
                recipe,
                Integer.toString(steps)))
        .redirectError(ProcessBuilder.Redirect.INHERIT);
  }

  public static void main(String[] args) {
    var journal = new Journal(Integer.parseInt(args[3]), () -> IO.readln("waiting\n"));
    try (Team team = Team.join(System.getenv())) {
      train(Path.of(args[0]), args[1], args[2], team, journal);
    } catch (RoadsightException e) {
      IO.println(e.getMessage());
    }
  }
}
