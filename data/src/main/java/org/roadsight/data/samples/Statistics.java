package org.roadsight.data.samples;

import static com.google.common.collect.ImmutableMap.toImmutableMap;

import com.google.common.collect.EnumMultiset;
import com.google.common.collect.Multiset;
import com.google.common.collect.Multisets;
import com.google.common.collect.TreeMultiset;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.roadsight.core.chat.Coordinates;
import org.roadsight.data.scene.Provenance;
import org.roadsight.data.scene.Provenance.Origin;

/** What the questions of a dataset are like (MITS 3.3.2 and LTD 3.2). Counts come highest first. */
public record Statistics(
    List<Length> lengths,
    List<Share> origins,
    Map<String, Integer> groundedInstances,
    Selections selections,
    Map<String, Integer> riskyDirections,
    Map<String, Integer> riskFactors,
    Map<String, Integer> riskyObjects) {
  /** Means in words, of which a box is one. */
  public record Length(Task task, int questions, double questionWords, double answerWords) {}

  /** The questions whose answers have this origin, and how many of them a person has accepted. */
  public record Share(Origin origin, int questions, int reviewed) {}

  /**
   * The questions of camera selection, by how many cameras are right.
   *
   * @param cameras how often each is among the right ones
   */
  public record Selections(int none, int one, int several, Map<String, Integer> cameras) {
    public int questions() {
      return none + one + several;
    }
  }

  /** Counts samples as they pass. */
  static final class Builder {
    private final Multiset<Task> questions = EnumMultiset.create(Task.class);
    private final Map<Task, Words> words = new EnumMap<>(Task.class);
    private final Multiset<Origin> origins = EnumMultiset.create(Origin.class);
    private final Multiset<Origin> reviewed = EnumMultiset.create(Origin.class);
    private final Multiset<Integer> rightCameras = TreeMultiset.create();
    private final Multiset<String> instances = TreeMultiset.create();
    private final Multiset<String> cameras = TreeMultiset.create();
    private final Multiset<String> directions = TreeMultiset.create();
    private final Multiset<String> factors = TreeMultiset.create();
    private final Multiset<String> objects = TreeMultiset.create();

    private static final class Words {
      private long asked;
      private long answered;
    }

    void add(Sample sample) {
      questions.add(sample.task());
      Words sums = words.computeIfAbsent(sample.task(), _ -> new Words());
      sums.asked += words(sample.wording());
      sums.answered +=
          sample.published() == null && sample.reference() instanceof Reference.Boxes(var boxes)
              ? Math.max(1, boxes.size())
              : words(sample.answer(Coordinates.PERCENT));
      origins.add(sample.provenance().origin());
      if (sample.provenance().review() == Provenance.Review.ACCEPTED) {
        reviewed.add(sample.provenance().origin());
      }
      switch (sample.reference()) {
        case Reference.Boxes(var boxes) when sample.task() == Task.GROUNDING ->
            instances.add(sample.subject(), boxes.size());
        case Reference.Cameras(var risky, _) -> {
          rightCameras.add(Math.min(risky.size(), 2));
          cameras.addAll(risky);
        }
        case Reference.Risks risks -> risks.risks().forEach(this::add);
        default -> {}
      }
    }

    private void add(Risk risk) {
      factors.add(risk.factor());
      objects.addAll(risk.objects());
      Stream.ofNullable(risk.direction()).forEach(directions::add);
    }

    Statistics build() {
      return new Statistics(
          words.entrySet().stream().map(it -> length(it.getKey(), it.getValue())).toList(),
          origins.elementSet().stream()
              .map(origin -> new Share(origin, origins.count(origin), reviewed.count(origin)))
              .toList(),
          ranked(instances),
          new Selections(
              rightCameras.count(0), rightCameras.count(1), rightCameras.count(2), ranked(cameras)),
          ranked(directions),
          ranked(factors),
          ranked(objects));
    }

    private Length length(Task task, Words sums) {
      int count = questions.count(task);
      return new Length(task, count, (double) sums.asked / count, (double) sums.answered / count);
    }

    private static int words(String text) {
      int words = 0;
      for (int at = 0; at < text.length(); at++) {
        if (text.charAt(at) > ' ' && (at == 0 || text.charAt(at - 1) <= ' ')) {
          words++;
        }
      }
      return words;
    }

    private static Map<String, Integer> ranked(Multiset<String> counts) {
      return Multisets.copyHighestCountFirst(counts).entrySet().stream()
          .collect(toImmutableMap(Multiset.Entry::getElement, Multiset.Entry::getCount));
    }
  }
}
