package org.roadsight.jobs.importing;

import com.google.common.base.Throwables;
import com.google.common.collect.Lists;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Function;

/** Works on all cores, one batch ahead of the calling thread, which commits results in order. */
final class Batches {
  private static final int SIZE = 64;

  private static final long GARBAGE_BYTES_PER_CORE = 200L << 20;

  private Batches() {}

  static <T, R> void map(List<T> items, Function<T, R> work, Consumer<List<R>> commit) {
    try (ExecutorService pool =
        Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors())) {
      List<CompletableFuture<R>> ahead = List.of();
      long settledHeap = Runtime.getRuntime().totalMemory();
      try {
        for (List<T> batch : Lists.partition(items, SIZE)) {
          List<CompletableFuture<R>> due = ahead;
          ahead =
              batch.stream()
                  .map(it -> CompletableFuture.supplyAsync(() -> work.apply(it), pool))
                  .toList();
          finish(due, commit);
          settledHeap = trimHeap(settledHeap);
        }
        finish(ahead, commit);
      } finally {
        ahead.forEach(result -> result.cancel(false));
      }
    }
  }

  /**
   * G1 grows its heap for a stream of picture-sized arrays, however few are alive, and gives memory
   * back only after a full collection. Returns the heap's size after the latest of those.
   */
  private static long trimHeap(long settled) {
    Runtime runtime = Runtime.getRuntime();
    if (runtime.totalMemory() <= settled + GARBAGE_BYTES_PER_CORE * runtime.availableProcessors()) {
      return settled;
    }
    runtime.gc();
    return runtime.totalMemory();
  }

  private static <R> void finish(List<CompletableFuture<R>> batch, Consumer<List<R>> commit) {
    try {
      if (!batch.isEmpty()) {
        commit.accept(batch.stream().map(CompletableFuture::join).toList());
      }
    } catch (CompletionException e) {
      Throwables.throwIfUnchecked(e.getCause() == null ? e : e.getCause());
      throw e;
    }
  }
}
