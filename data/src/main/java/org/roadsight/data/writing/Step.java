package org.roadsight.data.writing;

import java.util.List;
import java.util.Locale;

/** What a writer is asked for in one go. */
public enum Step {
  BASE_CAPTION(Kind.BASE_CAPTION),
  QUESTIONS(Kind.BACKGROUND, Kind.REASONING),
  OPTIMIZED_CAPTION(Kind.OPTIMIZED_CAPTION),
  RISK_ANALYSIS(Kind.RISK);

  @SuppressWarnings("ImmutableEnumChecker") // from List.of
  private final List<Kind> kinds;

  Step(Kind... kinds) {
    this.kinds = List.of(kinds);
  }

  public boolean yields(Kind kind) {
    return kinds.contains(kind);
  }

  /** The name that users read. */
  public String key() {
    return name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }
}
