package org.roadsight.jobs.detectors;

import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.toCollection;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.SequencedSet;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.detection.Detector;
import org.roadsight.core.detection.Findings;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.detection.Trial;
import org.roadsight.data.scene.Scene;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.jobs.stages.Runner;
import org.roadsight.jobs.stages.Sink;
import org.roadsight.jobs.stages.Stage;
import org.roadsight.jobs.stages.Worker;

/**
 * Shows frames to one detector and stores what it finds, so that it sees none twice. The detector
 * is opened only if there is a frame that it has not seen.
 */
public final class Lookout implements AutoCloseable {
  private static final int FRAMES_PER_COMMIT = 32;

  private final Workspace workspace;
  private final String name;
  private final Supplier<Worker<Path, Findings>> opener;
  private final Progress progress;
  private @Nullable Worker<Path, Findings> worker;

  private record Found<T>(T item, Findings findings) {}

  /** {@code name} is what the findings are stored under. */
  public Lookout(Workspace workspace, String name, Supplier<Detector> opener, Progress progress) {
    this(workspace, name, progress, () -> new Detecting(opener.get()));
  }

  /** Detects wherever the runner does its work. */
  public Lookout(
      Workspace workspace,
      String name,
      Supplier<Detector> opener,
      Stage<Path, Findings> stage,
      Runner runner,
      Progress progress) {
    this(
        workspace,
        name,
        progress,
        () -> runner.open(() -> new Detecting(opener.get()), () -> stage));
  }

  private Lookout(
      Workspace workspace,
      String name,
      Progress progress,
      Supplier<Worker<Path, Findings>> opener) {
    this.workspace = workspace;
    this.name = name;
    this.opener = opener;
    this.progress = progress;
  }

  public String name() {
    return name;
  }

  /** The findings in all of these frames, in their order, however long that takes. */
  public List<Trial.Seen> see(String work, List<Scene> scenes) {
    List<Trial.Seen> seen = new ArrayList<>();
    see(work, scenes, Instant.MAX, seen::addAll);
    return seen;
  }

  /**
   * Hands on the findings in these frames, a few at a time. After the deadline it hands on only
   * those that are stored, but it always looks at one new frame.
   *
   * @return how many frames it did not get to
   */
  public int see(
      String work, List<Scene> scenes, Instant deadline, Consumer<List<Trial.Seen>> sink) {
    return see(work, scenes, 1, deadline, sink);
  }

  /** The same, but it looks at {@code fewest} new frames even after the deadline. */
  public int see(
      String work,
      List<Scene> scenes,
      int fewest,
      Instant deadline,
      Consumer<List<Trial.Seen>> sink) {
    int[] left = {scenes.size()};
    inBatches(
        work,
        scenes,
        scene -> scene.frame().pixelHash(),
        fewest,
        deadline,
        batch -> {
          sink.accept(batch.stream().map(it -> new Trial.Seen(it.item(), it.findings())).toList());
          left[0] -= batch.size();
        });
    return left[0];
  }

  /** The findings in all of these pictures, by pixel hash, however long that takes. */
  public Map<String, Findings> look(String work, Collection<String> pixelHashes) {
    Map<String, Findings> all = new HashMap<>();
    inBatches(
        work,
        List.copyOf(pixelHashes),
        hash -> hash,
        0,
        Instant.MAX,
        batch -> batch.forEach(it -> all.put(it.item(), it.findings())));
    return all;
  }

  /** Only stores them. */
  public void lookAhead(String work, Collection<String> pixelHashes) {
    Set<String> unseen =
        Sets.difference(ImmutableSet.copyOf(pixelHashes), workspace.findings().seenBy(name));
    inBatches(work, List.copyOf(unseen), hash -> hash, 0, Instant.MAX, _ -> {});
  }

  @Override
  public void close() {
    if (worker != null) {
      worker.close();
    }
  }

  private <T> void inBatches(
      String work,
      List<T> items,
      Function<T, String> pixelHash,
      int fewest,
      Instant deadline,
      Consumer<List<Found<T>>> sink) {
    Set<String> stored = workspace.findings().seenBy(name);
    SequencedSet<String> unseen =
        items.stream()
            .map(pixelHash)
            .filter(not(stored::contains))
            .collect(toCollection(LinkedHashSet::new));
    Deque<List<T>> waiting = new ArrayDeque<>(Lists.partition(items, FRAMES_PER_COMMIT));
    Runnable handOnSeen =
        () -> {
          while (!waiting.isEmpty()
              && waiting.getFirst().stream().map(pixelHash).noneMatch(unseen::contains)) {
            sink.accept(found(waiting.removeFirst(), pixelHash));
          }
        };
    if (!unseen.isEmpty()) {
      if (worker == null) {
        worker = opener.get();
      }
      List<Path> files = Lists.transform(List.copyOf(unseen), workspace.frames()::pictureFile);
      try (Progress.Meter meter = progress.start(work, files.size());
          var log = new Log(unseen, fewest, deadline, meter, handOnSeen)) {
        worker.work(files, log);
      }
    }
    waiting.forEach(batch -> sink.accept(found(batch, pixelHash)));
  }

  private <T> List<Found<T>> found(List<T> batch, Function<T, String> pixelHash) {
    Map<String, Findings> known =
        workspace.findings().get(name, batch.stream().map(pixelHash).toList());
    return batch.stream()
        .flatMap(
            item ->
                Stream.ofNullable(known.get(pixelHash.apply(item)))
                    .map(it -> new Found<>(item, it)))
        .toList();
  }

  /** Stores the findings in the unseen pictures, which it takes off that list one by one. */
  private final class Log implements Sink<Findings>, AutoCloseable {
    private final SequencedSet<String> unseen;
    private final Instant deadline;
    private final Progress.Meter meter;
    private final Runnable onCommit;
    private final Map<String, Findings> fresh = new HashMap<>();
    private int owed;

    Log(
        SequencedSet<String> unseen,
        int fewest,
        Instant deadline,
        Progress.Meter meter,
        Runnable onCommit) {
      this.unseen = unseen;
      this.owed = fewest;
      this.deadline = deadline;
      this.meter = meter;
      this.onCommit = onCommit;
    }

    @Override
    public void accept(Findings findings) {
      fresh.put(unseen.removeFirst(), findings);
      owed--;
      meter.advance(1);
      if (fresh.size() == FRAMES_PER_COMMIT) {
        commit();
        onCommit.run();
      }
    }

    @Override
    public boolean wantsMore() {
      return owed > 0 || Instant.now().isBefore(deadline);
    }

    @Override
    public void close() {
      commit();
    }

    private void commit() {
      workspace.findings().put(name, fresh);
      fresh.clear();
    }
  }
}
