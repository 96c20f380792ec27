package org.roadsight.app.cli;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.MemorySegment;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.IntSupplier;
import org.roadsight.core.Libc;

/**
 * Ends the process. After a signal, threads may still be in libtorch, OpenCV or FFmpeg, and would
 * crash as C's {@code exit} destroys those libraries' globals under them. {@link Runtime#halt}
 * calls that too. So once Java's shutdown hooks have run, such a process leaves by {@code _exit}.
 */
final class Exit {
  private Exit() {}

  /** With the status that the program returns, unless a signal comes first. */
  static void after(IntSupplier program) {
    var running = new AtomicBoolean(true);
    Runnable hook =
        () -> {
          if (running.get()) {
            skipDestructors();
          }
        };
    Runtime.getRuntime().addShutdownHook(new Thread(hook));
    int status = program.getAsInt();
    running.set(false);
    System.exit(status);
  }

  /** The handler that is registered last runs first. Only glibc can hand it the status. */
  private static void skipDestructors() {
    if (Libc.find("on_exit").isPresent()) {
      Libc.call(
          "on_exit",
          FunctionDescriptor.of(JAVA_INT, ADDRESS, ADDRESS),
          Libc.find("_exit").orElseThrow(),
          MemorySegment.NULL);
    }
  }
}
