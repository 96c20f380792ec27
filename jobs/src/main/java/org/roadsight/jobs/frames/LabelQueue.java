package org.roadsight.jobs.frames;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.roadsight.data.review.Dossier;
import org.roadsight.data.review.Queued;
import org.roadsight.data.scene.Correction;
import org.roadsight.data.scene.Coverage;
import org.roadsight.data.scene.Side;
import org.roadsight.data.scene.Taxonomy;
import org.roadsight.data.workspace.QueueStore;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.jobs.label.QueueJob;

/**
 * Deals the frames of the review queue out to reviewers, each to one at a time. The queue's head is
 * stored, and put in order again in the background when it runs low or frames or proposals change.
 */
public final class LabelQueue implements AutoCloseable {
  private static final int HEAD = 2_000;
  private static final int LOW = 200;
  private static final Duration HELD = Duration.ofMinutes(10);

  /** Between two orderings, since a running import would otherwise keep a core busy with them. */
  private static final Duration REST = Duration.ofMinutes(1);

  private static final Duration PATIENCE = Duration.ofSeconds(1);

  public sealed interface Turn {}

  /** {@code left} counts this frame too. There are more still if {@code more}. */
  public record Dealt(Dossier dossier, String reason, int left, boolean more) implements Turn {}

  /** Ask again in a moment. */
  public record Ordering() implements Turn {}

  /** All that are {@code left} were passed over, or are with other reviewers. */
  public record Exhausted(int left) implements Turn {}

  private record Hold(String reviewer, Instant until) {}

  private final Workspace workspace;
  private final InstantSource clock;
  private final Chore ordering = new Chore(this::order);
  private final Map<String, Hold> holds = new HashMap<>();
  private volatile Instant rested = Instant.MIN;

  public LabelQueue(Workspace workspace, InstantSource clock) {
    this.workspace = workspace;
    this.clock = clock;
  }

  /** The first frame that is not among those given, and that nobody else has been dealt lately. */
  public Turn next(String reviewer, Set<String> but) throws InterruptedException {
    QueueStore.State state = workspace.labelQueue().state();
    boolean due = state.outdated() || (state.size() >= HEAD && state.left() < LOW);
    if (due && !ordering.isBusy() && (state.left() == 0 || clock.instant().isAfter(rested))) {
      var _ = ordering.endsWithin(Duration.ZERO); // reports the last one, if it failed
      ordering.ask();
    }
    Turn turn = deal(reviewer, but);
    if (turn instanceof Dealt) {
      return turn;
    }
    return ordering.endsWithin(PATIENCE) ? deal(reviewer, but) : new Ordering();
  }

  @Override
  public void close() {
    ordering.close();
  }

  private synchronized Turn deal(String reviewer, Set<String> but) {
    Instant now = clock.instant();
    holds.values().removeIf(hold -> hold.until().isBefore(now));
    Set<String> barred = new HashSet<>(but);
    holds.forEach(
        (frame, hold) -> {
          if (!hold.reviewer().equals(reviewer)) {
            barred.add(frame);
          }
        });
    QueueStore store = workspace.labelQueue();
    Taxonomy taxonomy = workspace.taxonomy();
    for (var entry = store.firstBut(barred); entry.isPresent(); entry = store.firstBut(barred)) {
      String id = entry.get().frameId();
      Optional<Dossier> dossier = open(id, taxonomy);
      if (dossier.isPresent()) {
        holds.put(id, new Hold(reviewer, now.plus(HELD)));
        QueueStore.State state = store.state();
        return new Dealt(dossier.get(), entry.get().reason(), state.left(), state.size() >= HEAD);
      }
      store.markDone(id);
    }
    return new Exhausted(store.state().left());
  }

  private void order() {
    try {
      workspace.labelQueue().replace(this::head);
    } finally {
      rested = clock.instant().plus(REST);
    }
  }

  /** A frame that a reviewer has left incomplete still lacks labels, but is not dealt again. */
  private List<Queued> head() {
    Taxonomy taxonomy = workspace.taxonomy();
    Map<String, Correction> reviewed = workspace.frames().corrections();
    long incomplete =
        reviewed.values().stream()
            .filter(it -> !Set.copyOf(it.coverage().values()).equals(Set.of(Coverage.COMPLETE)))
            .count();
    return new QueueJob(workspace)
        .first(HEAD + (int) incomplete, EnumSet.allOf(Side.class)).stream()
            .filter(
                it -> {
                  String id = it.scene().frame().id();
                  return !reviewed.containsKey(id) || open(id, taxonomy).isPresent();
                })
            .toList();
  }

  private Optional<Dossier> open(String frameId, Taxonomy taxonomy) {
    return workspace.catalogue().dossier(frameId).filter(it -> !it.isSettled(taxonomy));
  }
}
