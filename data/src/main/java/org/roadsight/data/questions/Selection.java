package org.roadsight.data.questions;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.Comparators;
import com.google.common.collect.HashMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.SetMultimap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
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
  private final ListMultimap<String, SceneClass> classesByFrame = ArrayListMultimap.create();
  private final SetMultimap<SceneClass, Side> sidesWithPositives = HashMultimap.create();
  private final Map<String, Census> sources = new TreeMap<>();

  private record Pool(String source, Side side) {}

  Selection(List<Scene> scenes, Function<Frame, Side> sideOf, Taxonomy taxonomy, Lots lots) {
    this.taxonomy = taxonomy;
    scenes.stream()
        .collect(groupingBy(it -> new Pool(it.frame().source(), sideOf.apply(it.frame()))))
        .forEach(
            (pool, members) -> taxonomy.classes().forEach(of -> pick(of, pool, members, lots)));
  }

  /** In the order of the taxonomy. */
  List<SceneClass> asked(Frame frame) {
    return classesByFrame.get(frame.id());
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
                  .filter(of -> taxonomy.subcategories(of).stream().noneMatch(census::occurs))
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

  private void pick(SceneClass of, Pool pool, List<Scene> scenes, Lots lots) {
    Census census = sources.computeIfAbsent(pool.source(), _ -> new Census());
    Map<String, Long> negatives = new HashMap<>();
    int positives = 0;
    for (Scene scene : scenes) {
      String id = scene.frame().id();
      Presence presence = scene.presence(of);
      census.record(of, presence);
      if (presence == Presence.YES) {
        positives++;
        classesByFrame.put(id, of);
        sidesWithPositives.put(of, pool.side());
      } else if (presence == Presence.NO) {
        negatives.put(id, lots.draw("negative", id, of.name()));
      }
    }
    negatives.entrySet().stream()
        .collect(Comparators.least(positives, Map.Entry.<String, Long>comparingByValue()))
        .forEach(negative -> classesByFrame.put(negative.getKey(), of));
  }
}
