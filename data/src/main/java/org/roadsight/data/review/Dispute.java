package org.roadsight.data.review;

import static java.util.Comparator.comparingDouble;

import java.util.Locale;
import java.util.Optional;
import org.roadsight.core.detection.Detection;
import org.roadsight.core.detection.Findings;
import org.roadsight.data.scene.Label;
import org.roadsight.data.scene.Scene;
import org.roadsight.data.scene.Taxonomy;
import org.roadsight.data.text.Article;

/**
 * A detector's firm objection to a frame's trusted boxes.
 *
 * @param confidence that of the detection which contradicts them
 */
public record Dispute(Scene scene, double confidence, String reason) {
  private static final double FIRM = 0.8;
  private static final double SAME_OBJECT = 0.6;
  private static final double UNRELATED = 0.1;

  /**
   * The firmest one: an object with no box, or one boxed as another class. That the detector misses
   * a labelled object is no objection, since it misses many.
   */
  public static Optional<Dispute> of(Scene scene, Findings findings, Taxonomy taxonomy) {
    return findings.detections().stream()
        .filter(it -> it.confidence() >= FIRM && scene.isComplete(taxonomy.get(it.className())))
        .flatMap(
            it ->
                objection(scene, it, taxonomy)
                    .map(reason -> new Dispute(scene, it.confidence(), reason))
                    .stream())
        .max(comparingDouble(Dispute::confidence));
  }

  private static Optional<String> objection(Scene scene, Detection seen, Taxonomy taxonomy) {
    String claim =
        String.format(
            Locale.ROOT,
            "the detector is %.0f%% sure of %s at %.0f%% across and %.0f%% down",
            100 * seen.confidence(),
            Article.before(seen.className()),
            100 * seen.box().centreX(),
            100 * seen.box().centreY());
    Optional<Label.Boxed> nearest =
        scene
            .boxed()
            .filter(label -> label.box().iou(seen.box()) > UNRELATED)
            .max(comparingDouble(label -> label.box().iou(seen.box())));
    if (nearest.isEmpty()) {
      return Optional.of(claim + ", which has no box");
    }
    return nearest
        .filter(label -> label.box().iou(seen.box()) >= SAME_OBJECT)
        .filter(label -> !taxonomy.get(seen.className()).includes(label.className()))
        .map(label -> claim + ", which is labelled " + label.className());
  }
}
