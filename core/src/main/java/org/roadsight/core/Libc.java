package org.roadsight.core;

import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Calls the C library by name, for what is done too seldom to keep a handle. */
public final class Libc {
  private Libc() {}

  /** Empty where the library has no such function. */
  public static Optional<MemorySegment> find(String name) {
    return Linker.nativeLinker().defaultLookup().find(name);
  }

  /** Null for a function that returns nothing. */
  @SuppressWarnings("restricted")
  public static @Nullable Object call(
      String name, FunctionDescriptor signature, Object... arguments) {
    try {
      return Linker.nativeLinker()
          .downcallHandle(find(name).orElseThrow(), signature)
          .invokeWithArguments(arguments);
    } catch (Throwable e) {
      throw new IllegalStateException(name + " failed", e);
    }
  }
}
