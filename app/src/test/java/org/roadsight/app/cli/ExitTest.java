package org.roadsight.app.cli;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class ExitTest {
  private static final int DESTROYED = 77;
  private static final int TERMINATED = 128 + 15;

  /** Has a native destructor, which gives itself away by the exit status. */
  static final class Program {
    @SuppressWarnings("restricted")
    static void main(String[] args) throws Throwable {
      Linker linker = Linker.nativeLinker();
      linker
          .downcallHandle(
              linker.defaultLookup().findOrThrow("__cxa_atexit"),
              FunctionDescriptor.of(JAVA_INT, ADDRESS, ADDRESS, ADDRESS))
          .invoke(
              linker.defaultLookup().findOrThrow("_exit"),
              MemorySegment.ofAddress(DESTROYED),
              MemorySegment.NULL);
      Runtime.getRuntime()
          .addShutdownHook(
              new Thread(
                  () -> {
                    Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(200));
                    System.out.println("saved");
                  }));
      Exit.after(
          () -> {
            System.out.println("working");
            Uninterruptibles.sleepUninterruptibly(Duration.ofSeconds(Long.parseLong(args[0])));
            return 0;
          });
    }
  }

  @Test
  void signalRunsTheHooksButNoNativeDestructor() throws IOException, InterruptedException {
    Process process = working(60);

    process.toHandle().destroy();

    assertThat(process.inputReader().readLine()).isEqualTo("saved");
    assertThat(process.waitFor()).isEqualTo(TERMINATED);
  }

  @Test
  void programThatEndsByItselfTidiesUp() throws IOException, InterruptedException {
    assertThat(working(0).waitFor()).isEqualTo(DESTROYED);
  }

  private static Process working(int seconds) throws IOException {
    Process process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--enable-native-access=ALL-UNNAMED",
                "-cp",
                System.getProperty("java.class.path"),
                Program.class.getName(),
                String.valueOf(seconds))
            .start();
    assertThat(process.inputReader().readLine()).isEqualTo("working");
    return process;
  }
}
