package org.roadsight.data.scene;

import org.roadsight.core.picture.Box;

/** One statement about a frame. Class names are those of the taxonomy. */
public sealed interface Label {
  Provenance provenance();

  /** One instance of a class, and where it is. */
  record Boxed(String className, Box box, Provenance provenance) implements Label {}

  /** That a class is, or is not, somewhere in the frame. It yields no count and no box. */
  record Tag(String className, boolean present, Provenance provenance) implements Label {}

  record Road(RoadType type, Provenance provenance) implements Label {}

  record Period(TimePeriod period, Provenance provenance) implements Label {}

  /** A box's class, or a statement about the whole frame as it is typed for {@code --tag}. */
  default String spelling() {
    return switch (this) {
      case Boxed boxed -> boxed.className();
      case Tag tag -> tag.present() ? tag.className() : "no-" + tag.className();
      case Road road -> road.type() == RoadType.HIGHWAY ? "highway" : "no-highway";
      case Period period -> period.period() == TimePeriod.DAY ? "day" : "night";
    };
  }
}
