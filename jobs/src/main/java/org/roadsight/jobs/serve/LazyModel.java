package org.roadsight.jobs.serve;

import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.RoadsightException;
import org.roadsight.jobs.models.Model;

/**
 * A model that is found, downloaded and loaded when it is first needed, once for all threads. If
 * that fails, the next need tries again.
 */
public final class LazyModel implements AutoCloseable {
  private final String name;
  private final Supplier<Model> model;
  private final CompletableFuture<Void> ended = new CompletableFuture<>();
  private @Nullable CompletableFuture<ServedModel> loading;

  /** The model could not be loaded, for the reason in the message. */
  public static final class Unavailable extends RoadsightException {
    private Unavailable(RoadsightException cause) {
      super(String.valueOf(cause.getMessage()), cause);
    }
  }

  public LazyModel(String name, Supplier<Model> model) {
    this.name = name;
    this.model = model;
  }

  /** What callers call it. */
  public String name() {
    return name;
  }

  public synchronized boolean isLoaded() {
    return loading != null && loading.isDone() && !loading.isCompletedExceptionally();
  }

  /**
   * Waits until it is loaded. An interrupt ends the wait, with a cancellation, but not the load.
   */
  public ServedModel get() {
    try {
      return load().get();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("Stopped.");
    } catch (ExecutionException e) {
      throw e.getCause() instanceof RoadsightException cause
          ? new Unavailable(cause)
          : Futures.unwrapped(e);
    }
  }

  /** Waits until it is closed. If the loaded model's thread dies before that, throws the cause. */
  public void awaitEnd() throws InterruptedException {
    Futures.get(ended);
  }

  /** Waits for a loaded model to be unloaded. One that is still loading is unloaded afterwards. */
  @Override
  public synchronized void close() {
    ended.complete(null);
    if (loading != null) {
      var _ = loading.thenAccept(ServedModel::close);
    }
  }

  private synchronized CompletableFuture<ServedModel> load() {
    if (ended.isDone()) {
      throw new CancellationException("The model has stopped.");
    }
    if (loading == null || loading.isCompletedExceptionally()) {
      loading =
          CompletableFuture.supplyAsync(
              this::open, work -> Thread.ofPlatform().name("loading").start(work));
    }
    return loading;
  }

  private ServedModel open() {
    ServedModel served = ServedModel.open(model.get());
    var _ =
        served
            .ended()
            .exceptionally(
                cause -> {
                  ended.completeExceptionally(cause);
                  return null;
                });
    return served;
  }
}
