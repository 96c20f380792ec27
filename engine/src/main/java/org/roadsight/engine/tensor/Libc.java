package org.roadsight.engine.tensor;

import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import org.jspecify.annotations.Nullable;

/** Calls the C library by name, for what is done too seldom to keep a handle. */
final class Libc {
  private Libc() {}

  static boolean has(String name) {
    return Linker.nativeLinker().defaultLookup().find(name).isPresent();
  }

  /** Null for a function that returns nothing. */
  static @Nullable Object call(String name, FunctionDescriptor signature, Object... arguments) {
    Linker linker = Linker.nativeLinker();
    try {
      return linker
          .downcallHandle(linker.defaultLookup().findOrThrow(name), signature)
          .invokeWithArguments(arguments);
    } catch (Throwable e) {
      throw new IllegalStateException(name + " failed", e);
    }
  }
}
