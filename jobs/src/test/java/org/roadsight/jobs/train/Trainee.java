package org.roadsight.jobs.train;

import com.google.common.base.Splitter;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.jobs.models.Model;
import org.roadsight.jobs.models.Models;
import org.roadsight.jobs.models.TrainingRun;
import org.roadsight.jobs.recipes.Recipes;

/**
 * Trains with a checkpoint at every step, here or in a process that a test can kill. A process is
 * slow to start, so it trains one run after another.
 */
record Trainee(Process process) {
  static final int NEVER = Integer.MAX_VALUE;
  static final int ALONE = 0;

  static TrainingRun train(Path folder, String name, String recipe, Progress progress) {
    return train(folder, TinyStudio.MODEL, name, recipe, Team.ALONE, progress).orElseThrow();
  }

  static Optional<TrainingRun> train(
      Path folder, String modelFolder, String name, String recipe, Team team, Progress progress) {
    Workspace workspace = Workspace.open(folder);
    Model model = new Models(workspace, TinyStudio.RUNNING, progress).resolve(modelFolder);
    var options = new TrainOptions(name, Recipes.Choice.of(recipe), 4, null, 0);
    if (team.leads()) {
      return Optional.of(
          new TrainJob(workspace, team, Duration.ZERO, progress).run("a", model, options));
    }
    new FollowJob(workspace, team, progress).run("a", model, options);
    return Optional.empty();
  }

  /** A team of two on loopback. */
  static Team join(int rank, int port) {
    return Team.join(
        Map.of(
            "RANK",
            "" + rank,
            "WORLD_SIZE",
            "2",
            "MASTER_ADDR",
            "127.0.0.1",
            "MASTER_PORT",
            "" + port));
  }

  static Trainee start(Path folder) throws IOException {
    return new Trainee(
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--enable-native-access=ALL-UNNAMED",
                "--sun-misc-unsafe-memory-access=allow",
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-cp",
                System.getProperty("java.class.path"),
                Trainee.class.getName(),
                folder.toString())
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start());
  }

  /**
   * Has it train, {@link #ALONE} or as rank 1 at a port. After so many steps it says "waiting",
   * until it is told to go on. At the end it says "done", or why it failed.
   */
  void order(String model, String name, String recipe, int steps, int port) {
    tell(String.join("\t", model, name, recipe, "" + steps, "" + port));
  }

  void goOn() {
    tell("");
  }

  String says() throws IOException {
    return process.inputReader().readLine();
  }

  private void tell(String line) {
    new PrintWriter(process.outputWriter(), true).println(line);
  }

  public static void main(String[] args) {
    while (true) {
      List<String> order = Splitter.on('\t').splitToList(hear(""));
      var journal = new Journal(Integer.parseInt(order.get(3)), () -> hear("waiting\n"));
      int port = Integer.parseInt(order.get(4));
      try (Team team = port == ALONE ? Team.ALONE : join(1, port)) {
        train(Path.of(args[0]), order.get(0), order.get(1), order.get(2), team, journal);
        IO.println("done");
      } catch (RoadsightException e) {
        IO.println(e.getMessage());
      }
    }
  }

  /** The process ends with its input, wherever it is. */
  @SuppressWarnings("SystemExitOutsideMain")
  private static String hear(String prompt) {
    String line = IO.readln(prompt);
    if (line == null) {
      System.exit(0);
    }
    return line;
  }
}
