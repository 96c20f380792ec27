package org.roadsight.data.questions;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.partitioningBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toUnmodifiableMap;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.random.RandomGenerator;
import org.roadsight.data.scene.Presence;
import org.roadsight.data.scene.Scene;

/**
 * The frames of one source and side from which triples about some hazards are drawn.
 *
 * <p>A camera takes part only if it has frames both with and without them. The cameras of a triple
 * can therefore be drawn without regard to its answer, and neither a camera's name nor its view
 * says whether it is the risky one.
 */
final class Topic {
  private record Footage(Deck<Scene> risky, Deck<Scene> calm) {}

  private final List<Hazard> hazards;
  private final List<Footage> cameras = new ArrayList<>();
  private final RandomGenerator random;
  private final Deck<Footage> leaders;

  /** A scene, and whether it shows each hazard of its source, by factor. */
  record Reading(Scene scene, Map<String, Presence> presences) {
    static Reading of(Scene scene, List<Hazard> hazards) {
      return new Reading(
          scene,
          hazards.stream().collect(toUnmodifiableMap(Hazard::factor, it -> it.presence(scene))));
    }

    boolean hasAny(List<Hazard> hazards, Presence presence) {
      return hazards.stream().anyMatch(it -> presences.get(it.factor()) == presence);
    }
  }

  Topic(List<Hazard> hazards, List<Reading> readings, RandomGenerator random) {
    this.hazards = hazards;
    this.random = random;
    Map<String, Map<Boolean, List<Scene>>> byCamera =
        readings.stream()
            .filter(it -> !it.hasAny(hazards, Presence.UNKNOWN))
            .collect(
                groupingBy(
                    it -> it.scene().frame().cluster(),
                    TreeMap::new,
                    partitioningBy(
                        it -> it.hasAny(hazards, Presence.YES),
                        mapping(Reading::scene, toList()))));
    for (Map<Boolean, List<Scene>> frames : byCamera.values()) {
      List<Scene> risky = requireNonNull(frames.get(true));
      List<Scene> calm = requireNonNull(frames.get(false));
      if (!risky.isEmpty() && !calm.isEmpty()) {
        cameras.add(new Footage(new Deck<>(risky, random), new Deck<>(calm, random)));
      }
    }
    this.leaders = new Deck<>(cameras, random);
  }

  List<Hazard> hazards() {
    return hazards;
  }

  boolean hasEnoughCameras() {
    return cameras.size() >= Triple.SIZE;
  }

  /** How many frames there are of whichever kind is scarcer, with the hazards or without. */
  int scarcerFrames() {
    return Math.min(
        cameras.stream().mapToInt(it -> it.risky().size()).sum(),
        cameras.stream().mapToInt(it -> it.calm().size()).sum());
  }

  /** Frames of different cameras, risky where the pattern says so. Cameras take turns to lead. */
  List<Scene> draw(List<Boolean> pattern) {
    List<Footage> chosen = new ArrayList<>(List.of(leaders.deal()));
    while (chosen.size() < pattern.size()) {
      Footage next = cameras.get(random.nextInt(cameras.size()));
      if (!chosen.contains(next)) {
        chosen.add(next);
      }
    }
    List<Scene> scenes = new ArrayList<>();
    for (Footage camera : chosen) {
      scenes.add((pattern.get(scenes.size()) ? camera.risky() : camera.calm()).deal());
    }
    return scenes;
  }
}
