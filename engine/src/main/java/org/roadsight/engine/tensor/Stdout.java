package org.roadsight.engine.tensor;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.util.Objects.requireNonNull;

import java.lang.foreign.FunctionDescriptor;
import java.util.function.Supplier;
import org.roadsight.core.Libc;

/** Keeps what native code prints out of a command's result. */
final class Stdout {
  private static final int OUT = 1;
  private static final int ERROR = 2;
  private static final FunctionDescriptor ONE_INT = FunctionDescriptor.of(JAVA_INT, JAVA_INT);
  private static final FunctionDescriptor TWO_INTS =
      FunctionDescriptor.of(JAVA_INT, JAVA_INT, JAVA_INT);

  private Stdout() {}

  /** For as long as the work takes, the whole process's stdout goes to stderr. */
  static <T> T divertedDuring(Supplier<T> work) {
    Object saved = requireNonNull(Libc.call("dup", ONE_INT, OUT));
    Libc.call("dup2", TWO_INTS, ERROR, OUT);
    try {
      return work.get();
    } finally {
      Libc.call("dup2", TWO_INTS, saved, OUT);
      Libc.call("close", ONE_INT, saved);
    }
  }
}
