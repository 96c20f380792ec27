package org.roadsight.engine.tensor;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.FunctionDescriptor;
import org.bytedeco.javacpp.Loader;
import org.bytedeco.openblas.global.openblas_nolapack;
import org.bytedeco.pytorch.global.torch;
import org.roadsight.core.Libc;
import org.roadsight.core.Natives;

/** Loads libtorch once, with the process-wide settings without which it is many times slower. */
public final class Torch {
  private static final int M_TRIM_THRESHOLD = -1;
  private static final int M_TOP_PAD = -2;
  private static final int M_MMAP_THRESHOLD = -3;

  static {
    Natives.prepare();
    // Scopes free everything, so the collector need not track each tensor.
    System.setProperty("org.bytedeco.javacpp.noPointerGC", "true");
    Loader.load(torch.class);
    // OpenBLAS's own pool would fight libtorch's for the cores.
    openblas_nolapack.blas_set_num_threads(1);
    keepFreedMemory();
  }

  private Torch() {}

  /** Returns once libtorch is ready. */
  public static void load() {}

  /**
   * Hands back what was kept for reuse. Later tensors of other sizes may not fit the gaps, so this
   * is due after closing a model, and now and then in a long job.
   */
  public static void releaseFreedMemory() {
    callGlibc("malloc_trim", FunctionDescriptor.ofVoid(JAVA_LONG), 0L);
  }

  /** By default glibc hands every large tensor back to the kernel, which zeroes it again. */
  private static void keepFreedMemory() {
    var twoInts = FunctionDescriptor.ofVoid(JAVA_INT, JAVA_INT);
    callGlibc("mallopt", twoInts, M_MMAP_THRESHOLD, 32 << 20);
    callGlibc("mallopt", twoInts, M_TRIM_THRESHOLD, Integer.MAX_VALUE);
    callGlibc("mallopt", twoInts, M_TOP_PAD, 64 << 20);
  }

  /** Does nothing where the C library is another. */
  private static void callGlibc(String name, FunctionDescriptor signature, Object... arguments) {
    if (Libc.find(name).isPresent()) {
      Libc.call(name, signature, arguments);
    }
  }
}
