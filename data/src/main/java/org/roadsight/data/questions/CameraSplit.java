package org.roadsight.data.questions;

import static java.util.stream.Collectors.flatMapping;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toList;

import com.google.common.collect.Comparators;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.roadsight.data.scene.Scene;
import org.roadsight.data.scene.Side;
import org.roadsight.data.scene.Taxonomy;

/**
 * Gives each new camera a side. Within a source, a fifth of the cameras (rounded up) are for
 * testing and a tenth for validation, chosen so that each side gets its share of every class, road
 * type and time period. A camera that has a side keeps it. No seed plays a part.
 */
public final class CameraSplit {
  private static final int FEWEST_SWAPS = 20_000;
  private static final int SWAPS_PER_CAMERA = 5;

  private CameraSplit() {}

  /** The sides of the cameras placed earlier and of all those in the scenes. */
  public static Map<String, Side> place(
      List<Scene> scenes, Map<String, Side> earlier, Taxonomy taxonomy) {
    Map<String, Side> sides = published(scenes);
    sides.putAll(earlier);
    scenes.stream()
        .collect(groupingBy(scene -> scene.frame().source(), TreeMap::new, toList()))
        .values()
        .stream()
        .filter(source -> source.stream().anyMatch(it -> !sides.containsKey(it.frame().cluster())))
        .forEachOrdered(source -> placeSource(traitsByCamera(source, taxonomy), sides));
    return sides;
  }

  /** Other frames of a camera in a published split follow it; to the test side if in doubt. */
  public static Map<String, Side> published(List<Scene> scenes) {
    Map<String, Side> sides = new HashMap<>();
    for (Scene scene : scenes) {
      Side published = scene.frame().publishedSide();
      if (published != null) {
        sides.merge(scene.frame().cluster(), published, Comparators::max);
      }
    }
    return sides;
  }

  private static void placeSource(Map<String, Multiset<String>> cameras, Map<String, Side> sides) {
    List<String> fresh = new ArrayList<>(cameras.keySet());
    fresh.removeIf(sides::containsKey);

    RandomGenerator random = new SplittableRandom(0);
    Collections.shuffle(fresh, random);
    Multiset<Side> placed = HashMultiset.create();
    cameras.keySet().stream().filter(sides::containsKey).map(sides::get).forEach(placed::add);
    for (String camera : fresh) {
      Side side = neediest(placed, cameras.size());
      placed.add(side);
      sides.put(camera, side);
    }

    var balance = new Balance(cameras, sides);
    int swaps = Math.max(FEWEST_SWAPS, SWAPS_PER_CAMERA * fresh.size());
    for (int swap = 0; swap < swaps; swap++) {
      balance.swapIfBetter(
          fresh.get(random.nextInt(fresh.size())), fresh.get(random.nextInt(fresh.size())));
    }
  }

  private static Side neediest(Multiset<Side> placed, int cameras) {
    if (!placed.contains(Side.TRAIN)) {
      return Side.TRAIN;
    }
    if (placed.count(Side.TEST) < Math.ceilDiv(cameras, 5)) {
      return Side.TEST;
    }
    return placed.count(Side.VALIDATION) < Math.round(cameras / 10.0)
        ? Side.VALIDATION
        : Side.TRAIN;
  }

  /** How many frames of each camera have each trait that the sides should share. */
  private static Map<String, Multiset<String>> traitsByCamera(
      List<Scene> scenes, Taxonomy taxonomy) {
    return scenes.parallelStream()
        .collect(
            groupingBy(
                scene -> scene.frame().cluster(),
                TreeMap::new,
                flatMapping(scene -> traits(scene, taxonomy), toCollection(HashMultiset::create))));
  }

  private static Stream<String> traits(Scene scene, Taxonomy taxonomy) {
    Stream.Builder<String> traits = Stream.<String>builder().add("frames");
    scene.roadType().ifPresent(type -> traits.add("road " + type));
    scene.timePeriod().ifPresent(period -> traits.add("period " + period));
    taxonomy.classes().stream()
        .filter(scene::shows)
        .forEach(of -> traits.add("class " + of.name()));
    return traits.build();
  }
}
