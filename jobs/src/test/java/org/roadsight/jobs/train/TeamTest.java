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
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.roadsight.core.progress.Progress;
import org.roadsight.engine.checkpoint.Safetensors;
import org.roadsight.engine.tensor.Backend;
import org.roadsight.engine.tensor.Device;
import org.roadsight.engine.tensor.Precision;
import org.roadsight.engine.tensor.Scope;
import org.roadsight.jobs.models.TrainingRun;

/** This process is rank 0, and rank 1 is another on loopback. */
@Timeout(value = 180, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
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

  private static final int NEVER = 1000;

  @TempDir static Path folder;
  private static TinyStudio studio;
  private static String recipe;

  @BeforeAll
  static void prepare() throws IOException {
    studio = TinyStudio.in(folder);
    recipe = Files.writeString(folder.resolve("two.yaml"), RECIPE).toString();
  }

  @Test
  void lostRankEndsTheRunAndTwoThenGoOnToTheWeightsOfOne() throws Exception {
    int port = freePort();
    Process doomed = follower(port, recipe, 4);
    Thread.startVirtualThread(
        () -> {
          var _ = doomed.inputReader().lines().findFirst();
          doomed.destroyForcibly();
        });
    assertThatThrownBy(() -> lead(port, new Journal()))
        .hasMessageContaining("lost another process");

    int nextPort = freePort();
    Process follower = follower(nextPort, recipe, NEVER);
    var journal = new Journal();
    TrainingRun together = lead(nextPort, journal);
    TrainingRun alone = Trainee.train(folder, "alone", recipe, Progress.SILENT);

    assertThat(follower.inputReader().lines()).isEmpty();
    assertThat(follower.waitFor()).isZero();
    assertThat(journal.notes).anyMatch(it -> it.matches("Going on .* step [1-3] .*\"second\"."));
    assertThat(Doubles.toArray(together.stageLosses().getLast().training()))
        .containsExactly(Doubles.toArray(alone.stageLosses().getLast().training()), within(1e-4));
    assertThat(furthestApart("team", "alone")).isLessThan(2e-5);
  }

  @Test
  void rankWithAnotherRecipeSaysSo() throws Exception {
    int port = freePort();
    Path other = Files.writeString(folder.resolve("other.yaml"), RECIPE.replace("3", "4"));
    Process follower = follower(port, other.toString(), NEVER);

    try (Team team = Team.join(environment(0, port))) {
      assertThatThrownBy(() -> Trainee.train(folder, "odd", recipe, team, Progress.SILENT))
          .hasMessageContaining("lost another process");
    }
    assertThat(follower.inputReader().readLine()).startsWith("Rank 1 has another recipe");
  }

  @Test
  void incompleteVariablesAreNamed() {
    assertThat(Team.join(Map.of("RANK", "0"))).isSameAs(Team.ALONE);
    assertThatThrownBy(() -> Team.join(Map.of("WORLD_SIZE", "2", "RANK", "2")))
        .hasMessage("RANK is \"2\". Set it to a number from 0 to 1.");
    assertThatThrownBy(() -> Team.join(Map.of("WORLD_SIZE", "2", "RANK", "1")))
        .hasMessageContaining("but MASTER_ADDR is not");
  }

  private static TrainingRun lead(int port, Journal journal) {
    try (Team team = Team.join(environment(0, port))) {
      return Trainee.train(folder, "team", recipe, team, journal).orElseThrow();
    }
  }

  private static Process follower(int port, String recipe, int steps) throws IOException {
    ProcessBuilder builder = Trainee.process(folder, "team", recipe, steps);
    builder.environment().putAll(environment(1, port));
    return builder.start();
  }

  private static Map<String, String> environment(int rank, int port) {
    return Map.of(
        "RANK", "" + rank, "WORLD_SIZE", "2", "MASTER_ADDR", "127.0.0.1", "MASTER_PORT", "" + port);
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
