package org.roadsight.data.samples;

import static com.google.common.collect.ImmutableSet.toImmutableSet;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingDouble;
import static java.util.Comparator.comparingInt;
import static java.util.Comparator.naturalOrder;
import static java.util.Comparator.nullsLast;
import static java.util.stream.Collectors.groupingBy;

import com.google.common.collect.Lists;
import com.google.common.hash.Hashing;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.roadsight.data.scene.Frame;
import org.roadsight.data.scene.Side;

/**
 * A frame as a dataset froze it, or several that are shown together.
 *
 * @param id that of the frame, or those of all joined by a plus
 * @param pixelHashes in the order in which the pictures are shown
 * @param names those of the cameras by which the pictures are introduced, or none
 * @param camera what it is split and clustered by: its camera, or its own ID when it has none
 */
public record DatasetFrame(
    String id,
    List<String> pixelHashes,
    List<String> names,
    String source,
    String camera,
    @Nullable LocalDateTime time,
    Side side) {
  private static final double GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

  public static DatasetFrame of(Frame frame, Side side) {
    return new DatasetFrame(
        frame.id(),
        List.of(frame.pixelHash()),
        List.of(),
        frame.source(),
        frame.cluster(),
        frame.time(),
        side);
  }

  /**
   * Frames of one source and side that are shown together, and clustered by this camera or clip.
   */
  public static DatasetFrame of(List<Frame> frames, String cluster, Side side) {
    return new DatasetFrame(
        String.join("+", Lists.transform(frames, Frame::id)),
        frames.stream().map(Frame::pixelHash).toList(),
        List.of(),
        frames.getFirst().source(),
        cluster,
        frames.getFirst().time(),
        side);
  }

  /** The same pictures, each introduced by the name of its camera. */
  public DatasetFrame named(List<String> cameras) {
    return new DatasetFrame(id, pixelHashes, List.copyOf(cameras), source, camera, time, side);
  }

  /** All that an interval must count it under. */
  public List<String> cameras() {
    return names.isEmpty() ? List.of(camera) : names;
  }

  /** Its pictures as one key, under which answers about them are stored. */
  public String pixels() {
    return String.join("+", pixelHashes);
  }

  /** The pixel hashes of all their pictures, each once and in order. */
  public static Set<String> pictures(Collection<DatasetFrame> frames) {
    return frames.stream().flatMap(it -> it.pixelHashes.stream()).collect(toImmutableSet());
  }

  /**
   * Orders frames so that any first N are spread evenly over cameras and, for each camera, over
   * time. Several frames shown together cost more, and so get their turn less often. The order in
   * which they are given does not matter.
   */
  public static List<DatasetFrame> spread(Collection<DatasetFrame> frames) {
    record Turn(int round, double place, DatasetFrame frame) {}
    List<Turn> turns = new ArrayList<>();
    frames.stream()
        .sorted(
            comparing(DatasetFrame::time, nullsLast(naturalOrder()))
                .thenComparing(DatasetFrame::id))
        .collect(groupingBy(it -> Map.entry(it.camera, it.pixelHashes.size())))
        .forEach(
            (kind, own) -> {
              String camera = kind.getKey();
              double place = Hashing.sha256().hashString(camera, UTF_8).asInt() / 0x1p32 + 0.5;
              // The lowest multiples of the golden ratio, modulo 1, fall at near-even intervals.
              List<Integer> order =
                  IntStream.range(0, own.size())
                      .boxed()
                      .sorted(comparingDouble(index -> (place + index * GOLDEN_RATIO) % 1))
                      .toList();
              for (int round = 0; round < order.size(); round++) {
                turns.add(new Turn(round * kind.getValue(), place, own.get(order.get(round))));
              }
            });
    return turns.stream()
        .sorted(
            comparingInt(Turn::round)
                .thenComparingInt(turn -> turn.frame().pixelHashes.size())
                .thenComparingDouble(Turn::place)
                .thenComparing(turn -> turn.frame().id()))
        .map(Turn::frame)
        .toList();
  }
}
