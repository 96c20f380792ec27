package org.roadsight.vision.quality;

import java.util.Optional;

/** Why a frame shows no road. Night, rain, fog and an empty road are none of these. */
public enum Fault {
  BLANK("it is all one shade"),
  CARD("it is a notice such as \"camera offline\""),
  SMEARED("part of it is streaks or filler"),
  BLURRED("most of it has no sharp edge");

  private static final int BLANK_RANGE = 8;

  private final String description;

  Fault(String description) {
    this.description = description;
  }

  public static Optional<Fault> in(Luma luma) {
    if (luma.isTooSmallToJudge()) {
      return Optional.empty();
    }
    if (isBlank(luma)) {
      return Optional.of(BLANK);
    }
    if (Cards.isCard(luma)) {
      return Optional.of(CARD);
    }
    if (Streaks.isSmeared(luma)) {
      return Optional.of(SMEARED);
    }
    return Focus.isBlurred(luma) ? Optional.of(BLURRED) : Optional.empty();
  }

  /** A clause, as in "it is all one shade". */
  public String description() {
    return description;
  }

  /** Cells even out sensor noise, and one pair of headlights still stands out in them. */
  private static boolean isBlank(Luma luma) {
    Luma cells = luma.cells(luma.width() / 4, luma.height() / 4);
    int caption = cells.captionRows();
    return cells.range(0, caption, cells.width(), cells.height() - 2 * caption) <= BLANK_RANGE;
  }
}
