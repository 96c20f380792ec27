package org.roadsight.data.samples;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.collect.SetMultimap;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.roadsight.data.scene.Side;

/**
 * What a dataset holds.
 *
 * @param sides all three, in order
 * @param tasks the number of questions of each task that has any
 * @param categories likewise for each category
 * @param limits sentences on what the dataset cannot teach or test
 */
public record Summary(
    List<Part> sides,
    Map<Task, Integer> tasks,
    Map<String, Integer> categories,
    List<String> limits,
    FrameTable frameTable,
    Statistics statistics) {
  /** Pictures that are shown together count as one frame. */
  public record Part(Side side, int cameras, int frames, int questions) {}

  public int questions() {
    return sides.stream().mapToInt(Part::questions).sum();
  }

  public Part of(Side side) {
    return sides.stream().filter(part -> part.side() == side).findFirst().orElseThrow();
  }

  /** Counts frames as they pass, without keeping their samples. */
  public static final class Builder {
    private final SetMultimap<Side, String> cameras = HashMultimap.create();
    private final Multiset<Side> frames = HashMultiset.create();
    private final Multiset<Side> questions = HashMultiset.create();
    private final Map<Task, Integer> tasks = new EnumMap<>(Task.class);
    private final Map<String, Integer> categories = new TreeMap<>();

    private final Statistics.Builder statistics = new Statistics.Builder();

    public void add(DatasetFrame frame, List<Sample> samples) {
      cameras.put(frame.side(), frame.camera());
      frames.add(frame.side());
      questions.add(frame.side(), samples.size());
      for (Sample sample : samples) {
        statistics.add(sample);
        tasks.merge(sample.task(), 1, Integer::sum);
        categories.merge(sample.category(), 1, Integer::sum);
      }
    }

    public Summary build(List<String> limits, FrameTable frameTable) {
      List<Part> sides = Arrays.stream(Side.values()).map(this::part).toList();
      return new Summary(
          sides,
          new EnumMap<>(tasks),
          new TreeMap<>(categories),
          limits,
          frameTable,
          statistics.build());
    }

    private Part part(Side side) {
      return new Part(side, cameras.get(side).size(), frames.count(side), questions.count(side));
    }
  }
}
