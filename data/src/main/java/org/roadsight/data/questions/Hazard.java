package org.roadsight.data.questions;

import static java.util.stream.Collectors.joining;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.picture.Box;
import org.roadsight.data.samples.Risk;
import org.roadsight.data.scene.Camera;
import org.roadsight.data.scene.Label;
import org.roadsight.data.scene.Presence;
import org.roadsight.data.scene.Scene;
import org.roadsight.data.scene.SceneClass;
import org.roadsight.data.scene.Zone;

/**
 * A kind of risk, and how it follows from labels or from a detector's sightings.
 *
 * @param causes any of them is enough
 * @param affects the class whose members are the objects of the risk; without one, the causes are
 */
public record Hazard(String factor, List<SceneClass> causes, @Nullable SceneClass affects) {
  /** A risk has a direction if at least two in three of its objects are in that zone. */
  private static final double CLEAR_MAJORITY = 2.0 / 3;

  public List<String> causeNames() {
    return causes.stream().map(SceneClass::name).toList();
  }

  /** One cause proves a "yes". A "no" needs all of them ruled out. */
  public Presence presence(Scene scene) {
    List<Presence> each = causes.stream().map(scene::presence).toList();
    if (each.contains(Presence.YES)) {
      return Presence.YES;
    }
    return each.contains(Presence.UNKNOWN) ? Presence.UNKNOWN : Presence.NO;
  }

  /** The risk that these labels show, if they name a cause outside the zones to ignore. */
  public Optional<Risk> in(List<Label> all, Camera camera) {
    List<Label> labels = all.stream().filter(it -> !Views.ignores(camera, it)).toList();
    if (named(labels, causes).findAny().isEmpty()) {
      return Optional.empty();
    }
    List<SceneClass> involved = affects == null ? causes : List.of(affects);
    List<String> objects =
        named(labels, involved)
            .filter(name -> isThing(name, involved))
            .distinct()
            .sorted()
            .toList();
    List<Box> boxes =
        labels.stream()
            .<Box>mapMulti(
                (label, found) -> {
                  if (label instanceof Label.Boxed boxed && isAny(boxed.className(), involved)) {
                    found.accept(boxed.box());
                  }
                })
            .toList();
    return Optional.of(new Risk(camera.id(), factor, objects, direction(boxes, camera)));
  }

  /** With only those of the classes that are among its causes, if any is. */
  public Optional<Hazard> narrowedTo(Collection<SceneClass> classes) {
    List<SceneClass> kept = classes.stream().filter(of -> isAny(of.name(), causes)).toList();
    return kept.isEmpty() ? Optional.empty() : Optional.of(new Hazard(factor, kept, affects));
  }

  /**
   * As a question names it: with its causes, if they are only some of those of the whole hazard.
   */
  public String phrase(Hazard whole) {
    return causes.equals(whole.causes)
        ? factor
        : causes.stream().map(SceneClass::name).collect(joining(" or ", factor + " from ", ""));
  }

  private static Stream<String> named(List<Label> labels, List<SceneClass> classes) {
    return labels.stream()
        .flatMap(
            label ->
                switch (label) {
                  case Label.Boxed boxed -> Stream.of(boxed.className());
                  case Label.Tag tag when tag.present() -> Stream.of(tag.className());
                  default -> Stream.<String>empty();
                })
        .filter(name -> isAny(name, classes));
  }

  /** Weather is no object, and "accident (accident)" would say nothing. */
  private static boolean isThing(String className, List<SceneClass> classes) {
    return classes.stream()
        .anyMatch(of -> of.includes(className) && of.located() && !of.category().equals(className));
  }

  private static boolean isAny(String className, List<SceneClass> classes) {
    return classes.stream().anyMatch(of -> of.includes(className));
  }

  private static @Nullable String direction(List<Box> boxes, Camera camera) {
    List<Zone> zones = camera.zones(Zone.Kind.DIRECTION);
    List<String> clear =
        camera.zonedDirections().stream()
            .filter(
                name -> {
                  List<Zone> own = zones.stream().filter(it -> it.name().equals(name)).toList();
                  long inside = boxes.stream().filter(box -> Views.standsIn(box, own)).count();
                  return inside > 0 && inside >= CLEAR_MAJORITY * boxes.size();
                })
            .toList();
    return clear.size() == 1 ? clear.getFirst() : null;
  }
}
