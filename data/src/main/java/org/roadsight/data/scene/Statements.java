package org.roadsight.data.scene;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Labels of a whole frame, as a yes or a no to a subject: the name of a class, {@link #NIGHT} or
 * {@link #HIGHWAY}.
 */
public final class Statements {
  public static final String NIGHT = "night";
  public static final String HIGHWAY = "highway";

  private Statements() {}

  public static String subject(Label label) {
    return switch (label) {
      case Label.Boxed boxed -> boxed.className();
      case Label.Tag tag -> tag.className();
      case Label.Road _ -> HIGHWAY;
      case Label.Period _ -> NIGHT;
    };
  }

  /** Whether the label says yes to its subject. */
  public static boolean affirms(Label label) {
    return switch (label) {
      case Label.Boxed _ -> true;
      case Label.Tag tag -> tag.present();
      case Label.Road road -> road.type() == RoadType.HIGHWAY;
      case Label.Period period -> period.period() == TimePeriod.NIGHT;
    };
  }

  /** What these labels state outright, by subject. Boxes play no part. */
  public static Map<String, Presence> among(List<Label> labels) {
    Map<String, Presence> stated = new LinkedHashMap<>();
    labels.stream()
        .filter(it -> !(it instanceof Label.Boxed))
        .forEach(it -> stated.putIfAbsent(subject(it), affirms(it) ? Presence.YES : Presence.NO));
    return stated;
  }

  /** Empty for what is unknown, since that needs no label. */
  public static Optional<Label> label(String subject, Presence presence, Provenance by) {
    boolean yes = presence == Presence.YES;
    Label label =
        switch (subject) {
          case NIGHT -> new Label.Period(yes ? TimePeriod.NIGHT : TimePeriod.DAY, by);
          case HIGHWAY -> new Label.Road(yes ? RoadType.HIGHWAY : RoadType.OTHER, by);
          default -> new Label.Tag(subject, yes, by);
        };
    return presence == Presence.UNKNOWN ? Optional.empty() : Optional.of(label);
  }
}
