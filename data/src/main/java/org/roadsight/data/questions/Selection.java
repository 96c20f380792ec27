package org.roadsight.data.questions;

import static java.util.Comparator.comparingLong;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import com.google.common.collect.Comparators;
import com.google.common.collect.HashMultimap;
import com.google.common.collect.SetMultimap;
import com.google.common.collect.Streams;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.roadsight.data.scene.Frame;
import org.roadsight.data.scene.Presence;
import org.roadsight.data.scene.Scene;
import org.roadsight.data.scene.SceneClass;
import org.roadsight.data.scene.Side;
import org.roadsight.data.scene.Taxonomy;

/**
 * Which frames are asked about which class: every positive, and as many negatives if there are that
 * many (MITS 3.2.3). Negatives come from the same source and side as the positives, so that the
 * look of a source says nothing and each side is balanced.
 */
final class Selection {
  private final Taxonomy taxonomy;
  private final Map<String, List<SceneClass>> classesByFrame = new HashMap<>();
  private final SetMultimap<SceneClass, Side> sidesWithPositives = HashMultimap.create();
  private final Map<String, Census> sources = new TreeMap<>();

  private record Negative(int row, long lot) {}

  Selection(List<Scene> scenes, Function<Frame, Side> sideOf, Taxonomy taxonomy, Lots lots) {
    this.taxonomy = taxonomy;
    scenes.stream()
        .collect(groupingBy(it -> it.frame().source()))
        .forEach(
            (source, own) -> {
              sources.put(source, new Census(own, taxonomy));
              own.stream()
                  .collect(groupingBy(it -> sideOf.apply(it.frame())))
                  .forEach((side, pool) -> pick(pool, side, lots));
            });
  }

  /** In the order of the taxonomy. */
  List<SceneClass> asked(Frame frame) {
    return classesByFrame.getOrDefault(frame.id(), List.of());
  }

  Census census(String source) {
    return requireNonNull(sources.get(source));
  }

  /** What the scores of this selection cannot show. */
  List<String> limits() {
    List<String> limits = new ArrayList<>();
    for (Side side : List.of(Side.TEST, Side.TRAIN)) {
      List<String> missing =
          taxonomy.classes().stream()
              .filter(sidesWithPositives::containsKey)
              .filter(of -> !sidesWithPositives.containsEntry(of, side))
              .map(SceneClass::name)
              .toList();
      if (!missing.isEmpty()) {
        limits.add(
            (side == Side.TEST
                    ? "These cannot be tested, as no test frame shows them: %s."
                    : "These cannot be learned, as no training frame shows them: %s.")
                .formatted(String.join(", ", missing)));
      }
    }
    sources.forEach(
        (source, census) -> {
          List<String> unopposed =
              taxonomy.classes().stream()
                  .filter(of -> census.occurs(of) && !census.isEverAbsent(of))
                  .filter(of -> census.kindsOf(of).isEmpty())
                  .map(SceneClass::name)
                  .toList();
          if (!unopposed.isEmpty()) {
            limits.add(
                "No frame of %s is known to lack these, so \"yes\" is always right there: %s."
                    .formatted(source, String.join(", ", unopposed)));
          }
        });
    return limits;
  }

  /** Reads each scene once for all classes, which is several times faster than the reverse. */
  private void pick(List<Scene> pool, Side side, Lots lots) {
    List<SceneClass> classes = taxonomy.classes();
    List<Presence[]> presences =
        pool.parallelStream()
            .map(scene -> classes.stream().map(scene::presence).toArray(Presence[]::new))
            .toList();
    List<String> ids = pool.stream().map(scene -> scene.frame().id()).toList();
    long[] draws = ids.stream().mapToLong(id -> lots.draw("negative", id)).toArray();
    List<List<SceneClass>> asked =
        Stream.<List<SceneClass>>generate(ArrayList::new).limit(pool.size()).toList();
    for (int column = 0; column < classes.size(); column++) {
      SceneClass of = classes.get(column);
      long salt = lots.draw("negative", of.name());
      List<Negative> negatives = new ArrayList<>();
      int positives = 0;
      for (int row = 0; row < pool.size(); row++) {
        Presence presence = presences.get(row)[column];
        if (presence == Presence.YES) {
          positives++;
          asked.get(row).add(of);
        } else if (presence == Presence.NO) {
          negatives.add(new Negative(row, new SplittableRandom(draws[row] ^ salt).nextLong()));
        }
      }
      if (positives > 0) {
        sidesWithPositives.put(of, side);
      }
      negatives.stream()
          .collect(Comparators.least(positives, comparingLong(Negative::lot)))
          .forEach(negative -> asked.get(negative.row()).add(of));
    }
    Streams.forEachPair(ids.stream(), asked.stream().map(List::copyOf), classesByFrame::put);
  }
}
