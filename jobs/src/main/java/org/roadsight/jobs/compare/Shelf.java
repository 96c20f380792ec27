package org.roadsight.jobs.compare;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import org.roadsight.core.RoadsightException;
import org.roadsight.jobs.models.Models;
import org.roadsight.jobs.serve.LazyModel;

/**
 * Lends the models on offer to any thread. Beside the served one it holds two at most, and lets
 * each go when it is idle: a loaded model has a team of workers, which slows the served one's.
 */
public final class Shelf implements AutoCloseable {
  private static final int MOST_GUESTS = 2;
  private static final Duration LONGEST_IDLE = Duration.ofMinutes(3);

  private final Path workspace;
  private final Models models;
  private final LazyModel served;

  /** The one that was lent longest ago comes first. */
  private final SequencedMap<String, Guest> guests = new LinkedHashMap<>();

  private boolean closed;

  /** The model stays loaded until this is closed. */
  public record Loan(LazyModel model, Runnable onClose) implements AutoCloseable {
    @Override
    public void close() {
      onClose.run();
    }
  }

  private static final class Guest {
    private final LazyModel model;
    private int lent;
    private int returned;

    Guest(Offer offer) {
      model = new LazyModel(offer.name(), offer.model());
    }

    boolean isIdle() {
      return lent == returned;
    }
  }

  /** The served model stays its owner's to close. */
  public Shelf(Path workspace, Models models, LazyModel served) {
    this.workspace = workspace;
    this.models = models;
    this.served = served;
  }

  /** The served model comes first. */
  public List<Offer> offers() {
    SequencedMap<String, Offer> byName = new LinkedHashMap<>();
    Offer.in(workspace, models).forEach(it -> byName.putIfAbsent(it.name(), it));
    String name = Models.shown(served.name());
    Offer.Kind kind = name.equals(Models.DEFAULT) ? Offer.Kind.UNTUNED : Offer.Kind.OTHER;
    byName.putFirst(
        name, byName.getOrDefault(name, new Offer(name, kind, () -> served.get().model())));
    return List.copyOf(byName.values());
  }

  public Offer offer(String name) {
    return offers().stream()
        .filter(it -> it.name().equals(name))
        .findFirst()
        .orElseThrow(
            () ->
                new RoadsightException(
                    "That model is not on offer. Choose a run, its base or an endpoint of roadsight.yaml."));
  }

  public Loan borrow(Offer offer) {
    if (offer.name().equals(Models.shown(served.name()))) {
      return new Loan(served, () -> {});
    }
    if (offer.kind() == Offer.Kind.ENDPOINT) {
      var remote = new LazyModel(offer.name(), offer.model());
      return new Loan(remote, remote::close);
    }
    return lend(offer);
  }

  @Override
  public synchronized void close() {
    closed = true;
    List.copyOf(guests.values()).forEach(this::dismiss);
  }

  private synchronized Loan lend(Offer offer) {
    if (closed) {
      throw new CancellationException("The server is stopping.");
    }
    if (!guests.containsKey(offer.name()) && guests.size() == MOST_GUESTS) {
      dismiss(
          guests.values().stream()
              .filter(Guest::isIdle)
              .findFirst()
              .orElseThrow(
                  () ->
                      new RoadsightException(
                          "Two other models are answering, and no more are loaded at once. Ask again shortly.")));
    }
    Guest guest = guests.computeIfAbsent(offer.name(), _ -> new Guest(offer));
    guests.putLast(offer.name(), guest);
    guest.lent++;
    return new Loan(guest.model, () -> takeBack(guest));
  }

  private synchronized void takeBack(Guest guest) {
    int turn = ++guest.returned;
    CompletableFuture.delayedExecutor(LONGEST_IDLE.toMillis(), MILLISECONDS)
        .execute(() -> dismissIfUnusedSince(guest, turn));
  }

  private synchronized void dismissIfUnusedSince(Guest guest, int turn) {
    if (guest.lent == turn) {
      dismiss(guest);
    }
  }

  private void dismiss(Guest guest) {
    if (guests.remove(guest.model.name(), guest)) {
      guest.model.close();
    }
  }
}
