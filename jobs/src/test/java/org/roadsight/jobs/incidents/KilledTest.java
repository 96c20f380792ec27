package org.roadsight.jobs.incidents;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.roadsight.jobs.incidents.Scripted.await;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KilledTest {
  @TempDir Path folder;

  /** Opens incidents on camera after camera, until it is killed. */
  static final class Victim {
    static void main(String[] arguments) throws IOException {
      try (var it = new Scripted(Path.of(arguments[0]), arguments[1])) {
        for (int camera = 0; camera < 1000; camera++) {
          it.open("camera-" + camera, "accident");
        }
      }
    }
  }

  @Test
  void killedMonitorLosesNoIncidentAndOpensNoneTwice() throws Exception {
    try (var receiver = new Receiver()) {
      String settings = "incidents: {remind_seconds: 99999}\nnotify:\n" + receiver.entry("room");
      Process victim =
          new ProcessBuilder(
                  ProcessHandle.current().info().command().orElseThrow(),
                  "-XX:TieredStopAtLevel=1",
                  "-cp",
                  System.getProperty("java.class.path"),
                  Victim.class.getName(),
                  folder.toString(),
                  settings)
              .redirectError(folder.resolve("errors.txt").toFile())
              .start();
      try {
        await("it is under way", () -> receiver.taken.size() >= 3);
        assertThatThrownBy(() -> new Scripted(folder, settings))
            .hasMessageContaining("Another monitor is running");
        // It dies after the receiver has taken a message, and before it hears so.
        receiver.refuses = _ -> victim.destroyForcibly().onExit().join().isAlive();
        assertThat(victim.waitFor()).isEqualTo(128 + 9);
      } finally {
        victim.destroyForcibly();
      }

      try (var it = new Scripted(folder, settings)) {
        int cameras = it.incidents.current().size() + 2;
        for (int camera = 0; camera < cameras; camera++) {
          it.see("camera-" + camera, 2, "accident");
        }
        await(
            "all is sent",
            () -> it.incidents.flush() && it.workspace.outbox().backlogs().isEmpty());

        Map<String, Set<String>> messages =
            receiver.taken.stream()
                .collect(
                    groupingBy(
                        one -> one.at("/data/camera").asString(),
                        mapping(Object::toString, toSet())));
        assertThat(it.incidents.current()).hasSize(cameras);
        assertThat(messages.values()).hasSize(cameras).allMatch(same -> same.size() == 1);
        assertThat(receiver.taken).as("the one in flight comes twice").hasSize(cameras + 1);
      }
    }
  }
}
