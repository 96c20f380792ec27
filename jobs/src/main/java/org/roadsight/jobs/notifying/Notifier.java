package org.roadsight.jobs.notifying;

import static java.util.stream.Collectors.toMap;

import com.google.common.collect.Sets;
import com.google.common.util.concurrent.Uninterruptibles;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.RoadsightException;
import org.roadsight.data.incidents.Destination;
import org.roadsight.data.workspace.Outbox;
import org.roadsight.data.workspace.Workspace;

/** Delivers to each destination on a thread of its own, so that a dead one holds up no other. */
public final class Notifier implements AutoCloseable {
  /**
   * How one destination is doing. Deliveries and failures are counted from the start.
   *
   * @param error why messages are waiting, if an attempt has failed
   */
  public record Delivery(
      String destination,
      int waiting,
      @Nullable Instant oldest,
      @Nullable String error,
      long delivered,
      long failed) {}

  private final Outbox outbox;
  private final Map<String, Courier> couriers = new TreeMap<>();
  private final List<Thread> threads = new ArrayList<>();

  /** Refuses a destination whose address or secret is unusable, and sends nothing yet. */
  public Notifier(Workspace workspace, Map<String, String> environment, Consumer<String> log) {
    outbox = workspace.outbox();
    var secrets = new Secrets(environment);
    workspace
        .settings()
        .destinations()
        .forEach(
            (name, destination) -> {
              try {
                couriers.put(name, new Courier(name, channel(destination, secrets), outbox, log));
              } catch (RoadsightException e) {
                throw new RoadsightException(
                    "%s, notify %s: %s"
                        .formatted(
                            workspace.folder().resolve("roadsight.yaml"), name, e.getMessage()),
                    e);
              }
            });
  }

  public void start() {
    couriers.forEach(
        (name, courier) ->
            threads.add(Thread.ofPlatform().daemon().name("notify " + name).start(courier)));
  }

  public List<String> destinations() {
    return List.copyOf(couriers.keySet());
  }

  /** Says that the outbox has new messages. */
  public void wake() {
    couriers.values().forEach(Courier::wake);
  }

  /** Also of destinations that have left the settings with messages still waiting. */
  public List<Delivery> deliveries() {
    Map<String, Outbox.Backlog> backlogs = backlogs();
    return Sets.union(couriers.keySet(), backlogs.keySet()).stream()
        .map(name -> delivery(name, couriers.get(name), backlogs.get(name)))
        .toList();
  }

  /** On a full disk even reading can fail. That is reported by whoever tries to write. */
  private Map<String, Outbox.Backlog> backlogs() {
    try {
      return outbox.backlogs().stream().collect(toMap(Outbox.Backlog::destination, it -> it));
    } catch (UncheckedIOException _) {
      return Map.of();
    }
  }

  private static Delivery delivery(
      String name, @Nullable Courier courier, Outbox.@Nullable Backlog backlog) {
    long delivered = courier == null ? 0 : courier.delivered.get();
    long failed = courier == null ? 0 : courier.failed.get();
    if (backlog == null) {
      return new Delivery(name, 0, null, null, delivered, failed);
    }
    String error = courier == null ? "it is no longer in roadsight.yaml" : backlog.error();
    return new Delivery(name, backlog.waiting(), backlog.oldest(), error, delivered, failed);
  }

  private static Channel channel(Destination destination, Secrets secrets) {
    return destination.mqtt() == null
        ? new Webhook(destination, secrets)
        : new Mqtt(destination.mqtt(), destination, secrets);
  }

  @Override
  public void close() {
    threads.forEach(Thread::interrupt);
    threads.forEach(it -> Uninterruptibles.joinUninterruptibly(it, Channel.TIMEOUT));
  }
}
