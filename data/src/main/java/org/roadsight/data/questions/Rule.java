package org.roadsight.data.questions;

import java.util.List;
import java.util.stream.Stream;

/** The ways in which an answer follows from labels, each with the slots that it can fill in. */
public enum Rule {
  PRESENCE("{one}", "{many}"),
  KINDS("{many}", "{options}"),
  COUNT("{many}"),
  BOXES("{one}", "{many}", "{box}"),
  LARGEST_BOX("{one}", "{box}"),
  SIDE_OF_PICTURE("{one}", "{options}"),
  SIDE_OF_OTHER("{one}", "{other}", "{options}"),
  MORE("{options}"),
  NEARER("{options}"),
  BUSIER_HALF("{many}", "{options}"),
  TIME_PERIOD("{options}"),
  HIGHWAY,
  ANY_OF,
  ONE_OF("{options}"),
  CAPTION,
  EVERY_BOX("{one}", "{many}", "{box}"),
  RISKY_CAMERAS("{cameras}", "{hazards}"),
  RISKS("{cameras}", "{hazards}");

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable
  private final List<String> slots;

  Rule(String... slots) {
    this.slots = List.of(slots);
  }

  List<String> slots() {
    return slots;
  }

  boolean takesClasses() {
    return this == BUSIER_HALF || this == ANY_OF || this == ONE_OF || this == EVERY_BOX;
  }

  /** Whether it is asked of a {@link Triple}, and never of one frame. */
  boolean isOfTriples() {
    return this == RISKY_CAMERAS || this == RISKS;
  }

  /** All that the labels prove. What they leave open or ambiguous yields nothing. */
  Stream<Fact> facts(Evidence frame, Template template) {
    return switch (this) {
      case PRESENCE -> ClassFacts.presence(frame);
      case KINDS -> ClassFacts.kinds(frame);
      case COUNT -> ClassFacts.counts(frame);
      case BOXES -> ClassFacts.boxes(frame);
      case LARGEST_BOX -> ClassFacts.largestBoxes(frame);
      case SIDE_OF_PICTURE -> Comparisons.sidesOfPicture(frame);
      case SIDE_OF_OTHER -> Comparisons.sidesOfOthers(frame);
      case MORE -> Comparisons.more(frame);
      case NEARER -> Comparisons.nearer(frame);
      case BUSIER_HALF -> Comparisons.busierHalves(frame, template);
      case TIME_PERIOD -> SceneFacts.timePeriod(frame);
      case HIGHWAY -> SceneFacts.highway(frame);
      case ANY_OF -> SceneFacts.anyOf(frame, template);
      case ONE_OF -> SceneFacts.oneOf(frame, template);
      case EVERY_BOX -> ClassFacts.everyBox(frame, template);
      case RISKY_CAMERAS, RISKS -> Stream.empty();
      case CAPTION -> Captions.describe(frame);
    };
  }
}
