package org.roadsight.jobs.train;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.jobs.models.Models;
import org.roadsight.jobs.models.TrainingRun;
import org.roadsight.jobs.recipes.Recipes;

/** Trains with a checkpoint at every step, here or in a process that a test can kill. */
final class Trainee {
  private Trainee() {}

  static TrainingRun train(Path folder, String name, String recipe, Progress progress) {
    Workspace workspace = Workspace.open(folder);
    return new TrainJob(workspace, Duration.ZERO, progress)
        .run(
            "a",
            new Models(workspace, TinyStudio.RUNNING, progress).resolve(TinyStudio.MODEL),
            new TrainOptions(name, Recipes.Choice.of(recipe), 4, null, 0));
  }

  /** After so many steps the process prints a line, and waits for one before it goes on. */
  static Process start(Path folder, String name, String recipe, int steps) throws IOException {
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
        .redirectError(ProcessBuilder.Redirect.INHERIT)
        .start();
  }

  public static void main(String[] args) {
    var journal = new Journal(Integer.parseInt(args[3]), () -> IO.readln("waiting\n"));
    try {
      train(Path.of(args[0]), args[1], args[2], journal);
    } catch (RoadsightException e) {
      IO.println(e.getMessage());
    }
  }
}
