package org.roadsight.jobs.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.google.common.primitives.Doubles;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executors;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.roadsight.core.progress.Progress;
import org.roadsight.engine.checkpoint.Safetensors;
import org.roadsight.engine.tensor.Backend;
import org.roadsight.engine.tensor.Device;
import org.roadsight.engine.tensor.Precision;
import org.roadsight.engine.tensor.Scope;
import org.roadsight.jobs.models.Runs;
import org.roadsight.jobs.models.TrainingRun;

/** This process is rank 0, and rank 1 is another on loopback. */
@Timeout(value = 180, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class TeamTest {
  /** Three frames and then one, so that in the second step rank 1 has nothing to do. */
  private static final String RECIPE =
      """
      stages:
        - name: first
          training: {epochs: 1, batch: 3}
          data: [{dataset: own, tasks: [caption]}]
        - name: second
          training: {epochs: 2, batch: 2}
          data: [{dataset: own, tasks: [counting]}]
      """;

  @TempDir static Path folder;
  private static TinyStudio studio;
  private static String recipe;
  private static TrainingRun alone;
  private static Trainee follower;

  @BeforeAll
  static void prepare() throws IOException {
    studio = TinyStudio.in(folder);
    recipe = Files.writeString(folder.resolve("two.yaml"), RECIPE).toString();
    follower = Trainee.start(folder);
    alone = Trainee.train(folder, "alone", recipe, Progress.SILENT);
  }

  @AfterAll
  static void end() {
    follower.process().destroyForcibly();
  }

  @Test
  void twoWithCopiesOfAModelTakeUpAStoppedRunAndReachTheWeightsOfOne() throws IOException {
    assertThatThrownBy(() -> Trainee.train(folder, "team", recipe, new Journal(3)))
        .isInstanceOf(CancellationException.class);
    assertThat(Thread.interrupted()).isTrue();

    Journal journal = lead("team", copyOfModel("copy").toString(), recipe, Trainee.NEVER);

    assertThat(follower.says()).isEqualTo("done");
    assertThat(journal.notes).contains("Going on with team from step 1 of the stage \"second\".");
    assertIsAsAlone("team");
  }

  @Test
  void rankWithAnotherRecipeOrOtherWeightsStopsAllBeforeAnyWork() throws IOException {
    Path other = Files.writeString(folder.resolve("other.yaml"), RECIPE.replace("3", "4"));
    assertThatThrownBy(() -> lead("odd", TinyStudio.MODEL, other.toString(), Trainee.NEVER))
        .hasMessageStartingWith("Another rank was asked for another run");
    assertThat(follower.says()).startsWith("Rank 1 has another recipe");

    Path changed = copyOfModel("changed");
    byte[] weights = Files.readAllBytes(changed.resolve("model.safetensors"));
    weights[weights.length - 1]++;
    Files.write(changed.resolve("model.safetensors"), weights);
    assertThatThrownBy(() -> lead("odd", changed.toString(), recipe, Trainee.NEVER))
        .hasMessageStartingWith("Another rank");
    assertThat(follower.says()).startsWith("Rank 1 has another model");
    assertThat(folder.resolve("runs/odd")).doesNotExist();
  }

  @Test
  @Order(Integer.MAX_VALUE) // since it ends the follower
  void lostRankEndsTheRunAndOneThenGoesOn() throws Exception {
    try (var threads = Executors.newSingleThreadExecutor()) {
      var leader = threads.submit(() -> lead("lost", TinyStudio.MODEL, recipe, 4));
      assertThat(follower.says()).isEqualTo("waiting");
      follower.process().getOutputStream().close();

      assertThatThrownBy(leader::get).hasMessageContaining("lost another process");
    }
    assertThat(follower.process().waitFor()).as("no crash in native code").isZero();
    var journal = new Journal();
    Trainee.train(folder, "lost", recipe, journal);
    assertThat(journal.notes).contains("Going on with lost from step 1 of the stage \"second\".");
    assertIsAsAlone("lost");
  }

  @Test
  void incompleteVariablesAreNamed() {
    assertThat(Team.join(Map.of("RANK", "0"))).isSameAs(Team.ALONE);
    assertThatThrownBy(() -> Team.join(Map.of("WORLD_SIZE", "2", "RANK", "2")))
        .hasMessage("RANK is \"2\". Set it to a number from 0 to 1.");
    assertThatThrownBy(() -> Team.join(Map.of("WORLD_SIZE", "2", "RANK", "1")))
        .hasMessageContaining("but MASTER_ADDR is not");
  }

  /** Leads with the usual model and recipe. The follower has those that are given. */
  private static Journal lead(String name, String itsModel, String itsRecipe, int itsSteps)
      throws IOException {
    int port = freePort();
    follower.order(itsModel, name, itsRecipe, itsSteps, port);
    var journal = new Journal();
    try (Team team = Trainee.join(0, port)) {
      Trainee.train(folder, TinyStudio.MODEL, name, recipe, team, journal);
    }
    return journal;
  }

  private static Path copyOfModel(String name) throws IOException {
    Path copy = Files.createDirectory(folder.resolve(name));
    for (String file :
        List.of("config.json", "preprocessor_config.json", "tokenizer.json", "model.safetensors")) {
      Files.copy(Path.of(TinyStudio.MODEL, file), copy.resolve(file));
    }
    return copy;
  }

  private static void assertIsAsAlone(String name) {
    TrainingRun run = new Runs(studio.workspace().runs()).find(name).orElseThrow();
    assertThat(Doubles.toArray(run.losses()))
        .containsExactly(Doubles.toArray(alone.losses()), within(1e-4));
    assertThat(furthestApart(name, "alone")).isLessThan(2e-5);
  }

  private static int freePort() throws IOException {
    try (var socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return socket.getLocalPort();
    }
  }

  private static double furthestApart(String run, String other) {
    var backend = new Backend(Device.CPU, Precision.FP32, 1);
    var first = new Safetensors(studio.adapter(run).weightsFile());
    var second = new Safetensors(studio.adapter(other).weightsFile());
    return first.names().stream()
        .mapToDouble(
            name ->
                Scope.value(
                    () ->
                        first
                            .read(name, backend)
                            .minus(second.read(name, backend))
                            .abs()
                            .reshape(-1)
                            .max(0)
                            .item()))
        .max()
        .orElseThrow();
  }
}
