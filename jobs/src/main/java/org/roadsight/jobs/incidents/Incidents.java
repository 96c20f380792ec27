package org.roadsight.jobs.incidents;

import static java.util.concurrent.TimeUnit.SECONDS;

import com.google.common.collect.Maps;
import com.google.common.collect.Multiset;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.roadsight.core.FolderLock;
import org.roadsight.core.RoadsightException;
import org.roadsight.data.checks.Check;
import org.roadsight.data.checks.Reading;
import org.roadsight.data.incidents.Blackouts;
import org.roadsight.data.incidents.Change;
import org.roadsight.data.incidents.Dossier;
import org.roadsight.data.incidents.Observation;
import org.roadsight.data.incidents.Rules;
import org.roadsight.data.incidents.Snapshot;
import org.roadsight.data.incidents.Tracker;
import org.roadsight.data.workspace.IncidentPictures.Kept;
import org.roadsight.data.workspace.IncidentStore.Noticed;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.jobs.notifying.Notifier;

/**
 * The incidents of a running monitor, for any number of threads. What the monitor calls never waits
 * for the disk or the network. Reminders, notices and deliveries run on threads of its own.
 */
public final class Incidents implements AutoCloseable {
  private final Workspace workspace;
  private final InstantSource clock;
  private final Rules rules;
  private final Notifier notifier;
  private final FolderLock lock;
  private final Scribe scribe;
  private final Announcements announcements;
  private final Docket docket;
  private final Tracker tracker;
  private final Dismissals dismissals;
  private final Blackouts blackouts;
  private final ScheduledExecutorService timer =
      Executors.newSingleThreadScheduledExecutor(
          Thread.ofPlatform().daemon().name("reminders").factory());

  private Incidents(
      Workspace workspace,
      Watched watched,
      Map<String, String> environment,
      InstantSource clock,
      Consumer<String> log) {
    this.workspace = workspace;
    this.clock = clock;
    rules = workspace.settings().incidents().rules();
    notifier = new Notifier(workspace, environment, log);
    lock =
        FolderLock.tryTake(workspace.folder().resolve("monitor"))
            .orElseThrow(
                () ->
                    new RoadsightException(
                        "Another monitor is running on %s. Stop it, or choose another workspace with -w."
                            .formatted(workspace.folder())));
    scribe = new Scribe(workspace, notifier, clock, log);
    announcements = new Announcements(workspace.settings().incidents().consoleUrl());
    List<Dossier> stored = workspace.incidents().current(clock.instant().minus(rules.sameEvent()));
    docket = new Docket(stored, watched, announcements, scribe);
    tracker = new Tracker(rules, stored.stream().map(Dossier::incident).toList());
    dismissals = new Dismissals(rules.openFrames());
    Map<String, String> blind = workspace.incidents().blind();
    blind.keySet().retainAll(Set.copyOf(watched.cameras()));
    blackouts = new Blackouts(rules, blind, clock.instant());
  }

  /**
   * Goes on from what the workspace holds. A second monitor on one workspace is refused.
   *
   * @param environment holds the destinations' secrets
   * @param log takes a sentence when storing or delivering fails, and when it works again
   */
  public static Incidents open(
      Workspace workspace,
      Watched watched,
      Map<String, String> environment,
      InstantSource clock,
      Consumer<String> log) {
    var incidents = new Incidents(workspace, watched, environment, clock, log);
    incidents.scribe.start();
    incidents.notifier.start();
    var _ = incidents.timer.scheduleWithFixedDelay(incidents::tick, 1, 1, SECONDS);
    return incidents;
  }

  /** {@code jpeg} gives the checked frame, redacted. It is asked only if the check is suspect. */
  public void checked(Check check, Supplier<Optional<byte[]>> jpeg) {
    Optional<byte[]> picture = check.suspect() ? jpeg.get() : Optional.empty();
    synchronized (this) {
      Set<String> changed = new HashSet<>();
      for (Change change : tracker.observe(Observation.Seen.of(check))) {
        Dossier before = docket.of(change.incident());
        docket.enter(docket.photographed(before, change.incident(), check, picture), change);
        changed.add(before.id());
      }
      for (Dossier dossier : dismissals.outgrown(check, borneOutBy(check))) {
        Change change = tracker.escalate(dossier.incident(), check.time());
        docket.enter(docket.photographed(dossier, change.incident(), check, picture), change);
        changed.add(dossier.id());
      }
      for (Dossier dossier : borneOutBy(check)) {
        if (!changed.contains(dossier.id()) && dossier.wantsSnapshot(check.time())) {
          docket.amend(docket.photographed(dossier, dossier.incident(), check, picture));
        }
      }
    }
  }

  /** Takes a check that came before, now with better explanations. */
  public synchronized void explained(Check check) {
    for (Dossier dossier : borneOutBy(check)) {
      List<Reading> readings = Docket.showing(dossier.incident(), check);
      Snapshot last = dossier.snapshots().getLast();
      String text = Docket.explanation(readings);
      if (last.time().equals(check.time()) && !text.equals(last.explanation())) {
        docket.amend(dossier.with(last.explained(text)));
      }
    }
  }

  /**
   * Says that a camera cannot see or is overdue, as often as is handy.
   *
   * @param reason fit to show, as in "offline: it refuses the password"
   */
  public synchronized void blind(String camera, String reason) {
    tracker.observe(new Observation.Blind(camera, clock.instant()));
    blackouts.blind(camera, reason, clock.instant());
  }

  /** Says that a camera is live and checked in time, as often as is handy. */
  public synchronized void seeing(String camera) {
    blackouts.seeing(camera, clock.instant());
  }

  /** The cameras to check first: those with an open incident, or with one in the making. */
  public synchronized Set<String> urgent() {
    return tracker.urgent(clock.instant());
  }

  /** In no order. */
  public synchronized List<Dossier> current() {
    return docket.open().toList();
  }

  public Optional<Dossier> find(String id) {
    synchronized (this) {
      Optional<Dossier> known = docket.find(id);
      if (known.isPresent()) {
        return known;
      }
    }
    return workspace.incidents().find(id);
  }

  /**
   * Carries out an order, unless the incident has left the version that the operator saw.
   *
   * @return whether it is stored already, and not waiting for the disk
   * @throws RoadsightException if nothing was changed
   */
  public boolean decide(String id, int version, Order order, String by) {
    synchronized (this) {
      Dossier dossier =
          find(id).orElseThrow(() -> new RoadsightException("There is no such incident."));
      new Orders(tracker, docket).carryOut(order, dossier, version, by, clock.instant());
    }
    return scribe.flush();
  }

  /** Of those of these snapshots whose pictures are in the workspace. None if it cannot be read. */
  public Map<String, String> pixelHashes(Collection<String> snapshots) {
    try {
      return Maps.transformValues(workspace.incidentPictures().find(snapshots), Kept::pixelHash);
    } catch (UncheckedIOException _) {
      return Map.of();
    }
  }

  /** The picture of a snapshot that is not in the workspace yet. */
  public Optional<byte[]> unsavedPicture(String snapshot) {
    return scribe.unsavedPicture(snapshot);
  }

  /** Why changes are not being stored, if they are not. */
  public Optional<String> trouble() {
    return scribe.trouble();
  }

  public List<Notifier.Delivery> deliveries() {
    return notifier.deliveries();
  }

  /** Since the start. */
  public synchronized Multiset<Change.Kind> changes() {
    return docket.changes();
  }

  /** Waits a few seconds at most. Returns whether every change so far is stored. */
  public boolean flush() {
    return scribe.flush();
  }

  synchronized void tick() {
    Instant now = clock.instant();
    tracker.remind(now).forEach(change -> docket.enter(docket.of(change.incident()), change));
    blackouts.due(now).ifPresent(it -> scribe.add(new Noticed(it, announcements.of(it))));
    tracker.forget(now);
    docket.forget(now.minus(rules.sameEvent()));
  }

  private List<Dossier> borneOutBy(Check check) {
    return docket
        .open()
        .filter(it -> it.incident().camera().equals(check.camera()))
        .filter(it -> !Docket.showing(it.incident(), check).isEmpty())
        .toList();
  }

  @Override
  public void close() {
    timer.shutdownNow();
    scribe.close();
    notifier.close();
    lock.close();
  }
}
