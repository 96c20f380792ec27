package org.roadsight.core.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class ScratchTest {
  @TempDir Path parent;

  /** Names a file that it has written into a scratch folder, and waits. */
  static final class Holder {
    private Holder() {}

    public static void main(String[] args) throws IOException {
      try (var scratch = Scratch.in(Path.of(args[0]))) {
        System.out.println(Files.createFile(scratch.folder().resolve("face.jpg")));
        var _ = System.in.read();
      }
    }
  }

  @Test
  void killedProcessLeavesNothing() throws IOException, InterruptedException {
    Process holder = hold();
    assertThat(Path.of(holder.inputReader().readLine())).exists();

    holder.destroyForcibly().waitFor();

    while (parent.toFile().list().length > 0) {
      Thread.sleep(10);
    }
    assertThat(parent).isEmptyDirectory();
  }

  @Test
  void nextOneClearsWhatAStoppedMachineLeftButNothingInUse()
      throws IOException, InterruptedException {
    Process holder = hold();
    Path file = Path.of(holder.inputReader().readLine());
    Scratch.in(parent).close();
    assertThat(file).exists();

    List<ProcessHandle> janitors = holder.children().toList();
    janitors.forEach(ProcessHandle::destroyForcibly);
    holder.destroyForcibly().waitFor();
    assertThat(file).exists();

    Scratch.in(parent).close();
    assertThat(parent).isEmptyDirectory();
  }

  private Process hold() throws IOException {
    return new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-cp",
            System.getProperty("java.class.path"),
            Holder.class.getName(),
            parent.toString())
        .start();
  }
}
