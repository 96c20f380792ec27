package org.roadsight.engine.tensor;

import static java.lang.foreign.ValueLayout.JAVA_INT;

import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.util.function.Supplier;

/** Keeps what native code prints out of a command's result. */
final class Stdout {
  private static final int OUT = 1;
  private static final int ERROR = 2;

  private Stdout() {}

  /** For as long as the work takes, the whole process's stdout goes to stderr. */
  static <T> T divertedDuring(Supplier<T> work) {
    int saved = call("dup", OUT, 0);
    call("dup2", ERROR, OUT);
    try {
      return work.get();
    } finally {
      call("dup2", saved, OUT);
      call("close", saved, 0);
    }
  }

  /** A function of one argument ignores the second. */
  private static int call(String name, int first, int second) {
    Linker linker = Linker.nativeLinker();
    var signature = FunctionDescriptor.of(JAVA_INT, JAVA_INT, JAVA_INT);
    try {
      return (int)
          linker
              .downcallHandle(linker.defaultLookup().findOrThrow(name), signature)
              .invokeExact(first, second);
    } catch (Throwable e) {
      throw new IllegalStateException(name + " failed", e);
    }
  }
}
