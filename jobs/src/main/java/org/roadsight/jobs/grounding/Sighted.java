package org.roadsight.jobs.grounding;

import static java.util.Comparator.comparingDouble;
import static org.roadsight.data.scene.Provenance.DETECTOR;

import java.util.ArrayList;
import java.util.List;
import org.roadsight.core.detection.Detection;
import org.roadsight.core.picture.Box;
import org.roadsight.data.detection.Sightings;
import org.roadsight.data.questions.Hazard;
import org.roadsight.data.samples.Risk;
import org.roadsight.data.scene.Camera;
import org.roadsight.data.scene.Label;
import org.roadsight.data.scene.SceneClass;

/**
 * What was seen of one class. Unlike the rules that make questions from labels, it decides close
 * calls too.
 *
 * @param boxes the largest first
 */
public record Sighted(SceneClass of, List<Box> boxes, boolean tagged) {
  private static final double MIDDLE = 0.5;

  static Sighted in(Sightings sightings, SceneClass of) {
    return new Sighted(
        of,
        sightings.boxes().stream()
            .filter(it -> of.includes(it.className()))
            .map(Detection::box)
            .sorted(comparingDouble(Box::area).reversed())
            .toList(),
        sightings.tags().entrySet().stream()
            .anyMatch(it -> it.getValue() && of.includes(it.getKey())));
  }

  /** The risks among all that was seen at a camera, by the rule that holds for labels. */
  public static List<Risk> risks(Sightings sightings, List<Hazard> hazards, Camera camera) {
    List<Label> labels = new ArrayList<>();
    sightings
        .boxes()
        .forEach(it -> labels.add(new Label.Boxed(it.className(), it.box(), DETECTOR)));
    sightings.tags().forEach((name, there) -> labels.add(new Label.Tag(name, there, DETECTOR)));
    return hazards.stream().flatMap(it -> it.in(labels, camera).stream()).toList();
  }

  boolean isThere() {
    return tagged || !boxes.isEmpty();
  }

  /** From a camera above the road, what stands lower in the picture is nearer. */
  double nearness() {
    return boxes.stream().mapToDouble(Box::y2).max().orElse(0);
  }

  String sideOfPicture() {
    return side(largestAcross() < MIDDLE);
  }

  String sideOf(Sighted other) {
    return side(largestAcross() < other.largestAcross());
  }

  /** The largest breaks a tie. */
  String busierHalf() {
    long left = boxes.stream().filter(box -> box.centreX() < MIDDLE).count();
    return 2 * left == boxes.size() ? sideOfPicture() : side(2 * left > boxes.size());
  }

  private double largestAcross() {
    return boxes.isEmpty() ? MIDDLE : boxes.getFirst().centreX();
  }

  private static String side(boolean left) {
    return left ? "left" : "right";
  }
}
