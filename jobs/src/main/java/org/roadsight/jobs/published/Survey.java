package org.roadsight.jobs.published;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparingLong;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.LinkedHashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.hash.Hashing;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.published.Download;
import org.roadsight.data.published.Item;
import org.roadsight.data.published.Part;
import org.roadsight.data.published.Shot;
import org.roadsight.data.samples.Benchmark;
import org.roadsight.data.scene.Side;

/**
 * The rows that a benchmark's records will fill, from a first reading that keeps no question. So a
 * damaged file stops an import before anything is stored, and the second reading knows when a row
 * is complete.
 */
final class Survey {
  private static final int HELD_OUT_ONE_IN = 10;

  /** Pictures that are shown together, on the side on which they are published. */
  record Row(List<Shot> shots, Side side) {
    /** Its camera or clip; else its picture, without any mark on it. */
    String cluster() {
      Shot first = shots.getFirst();
      return first.camera() != null
          ? first.camera()
          : first.marking() != null ? first.marking().plain().tail() : first.tail();
    }
  }

  private final Download download;
  private final @Nullable Side forced;
  private final List<Part> parts = new ArrayList<>();
  private final Multiset<Row> records = LinkedHashMultiset.create();
  private final Map<Path, String> damaged = new LinkedHashMap<>();
  private final Set<String> heldOut;

  Survey(Download download, @Nullable Side forced, boolean holdOut, Progress progress) {
    this.download = download;
    this.forced = forced;
    List<Part> placed = download.placed();
    try (Progress.Meter meter = progress.start("Reading " + benchmark().title(), placed.size())) {
      for (Part part : placed) {
        count(part);
        meter.advance(1);
      }
    }
    if (records.isEmpty()) {
      throw new RoadsightException(
          damaged.values().stream()
              .findFirst()
              .orElse(placed.getFirst().path() + " holds no record. Download it again."));
    }
    this.heldOut = holdOut ? tenth() : Set.of();
  }

  /** Those that could be read. */
  List<Part> parts() {
    return parts;
  }

  Benchmark benchmark() {
    return download.benchmark();
  }

  /** How many records each row has. */
  Multiset<Row> records() {
    return records;
  }

  /** The files that could not be read, with the reason. */
  Map<Path, String> damaged() {
    return damaged;
  }

  Side sideOf(Row row) {
    return heldOut.contains(row.cluster()) ? Side.TEST : row.side();
  }

  /** Whether any row is on another side than its file puts it. */
  boolean hasOwnSplit() {
    return !heldOut.isEmpty()
        || (forced != null
            && download.parts().stream().anyMatch(it -> it.side() != null)
            && parts.stream().anyMatch(it -> it.side() != forced));
  }

  /** Reads the records again, in the same order. */
  void replay(BiConsumer<Row, Item> reader) {
    parts.forEach(part -> read(part, reader));
  }

  /** MITS has a file for each picture, and one that is damaged costs only that picture. */
  private void count(Part part) {
    try {
      read(part, (row, _) -> records.add(row));
      parts.add(part);
    } catch (RoadsightException e) {
      if (benchmark() != Benchmark.MITS || part.copy()) {
        throw e;
      }
      damaged.put(part.path(), String.valueOf(e.getMessage()));
    }
  }

  private void read(Part part, BiConsumer<Row, Item> reader) {
    Side side = forced != null ? forced : requireNonNull(part.side());
    try (Stream<Item> items = part.items().get()) {
      items.forEach(item -> reader.accept(new Row(item.shots(), side), item));
    }
  }

  private Set<String> tenth() {
    if (records.stream().anyMatch(row -> row.side() != Side.TRAIN)) {
      throw new RoadsightException(
          "This download of %s has a test side, which is kept. Leave out --hold-out."
              .formatted(benchmark().title()));
    }
    List<Map.Entry<String, Long>> clusters =
        records.elementSet().stream()
            .map(Row::cluster)
            .distinct()
            .map(it -> Map.entry(it, Hashing.sha256().hashString(it, UTF_8).asLong()))
            .sorted(comparingLong(Map.Entry::getValue))
            .toList();
    return clusters.stream()
        .limit(Math.ceilDiv(clusters.size(), HELD_OUT_ONE_IN))
        .map(Map.Entry::getKey)
        .collect(toSet());
  }
}
