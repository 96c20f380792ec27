package org.roadsight.data.detection;

import java.util.Optional;
import org.roadsight.data.scene.Presence;
import org.roadsight.data.scene.RoadType;
import org.roadsight.data.scene.Scene;
import org.roadsight.data.scene.Statements;
import org.roadsight.data.scene.Taxonomy;
import org.roadsight.data.scene.TimePeriod;

/**
 * Statements about a whole frame, under the names that a detector knows them by: those of the
 * taxonomy's classes, and two more.
 */
public final class Traits {
  public static final String NIGHT = Statements.NIGHT;
  public static final String HIGHWAY = Statements.HIGHWAY;

  private Traits() {}

  /** Whether the trait holds, if the labels tell. */
  public static Optional<Boolean> truth(String trait, Scene scene, Taxonomy taxonomy) {
    return switch (trait) {
      case NIGHT -> scene.timePeriod().map(period -> period == TimePeriod.NIGHT);
      case HIGHWAY -> scene.roadType().map(type -> type == RoadType.HIGHWAY);
      default ->
          Optional.of(scene.presence(taxonomy.get(trait)))
              .filter(presence -> presence != Presence.UNKNOWN)
              .map(presence -> presence == Presence.YES);
    };
  }
}
