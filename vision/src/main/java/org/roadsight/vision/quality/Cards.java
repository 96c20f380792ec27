package org.roadsight.vision.quality;

/**
 * Tells a notice from a photograph. A notice is lettering and signs on one even ground, with none
 * of the soft shading that even the darkest road has around its lights.
 */
final class Cards {
  private static final int TILE = 8;
  private static final int EVEN_RANGE = 3;
  private static final int STROKE_RANGE = 40;
  private static final double LEAST_GROUND = 0.5;
  private static final double MOST_SHADED_TILES = 0.06;
  private static final int DARK = 32;

  private static final int FEWEST_STROKES = 7;
  private static final int WIDEST_STROKE = 12;
  private static final int LOWEST_LETTERS = 3;

  private Cards() {}

  static boolean isCard(Luma luma) {
    int[] counts = new int[256];
    for (byte level : luma.levels()) {
      counts[level & 0xFF]++;
    }
    int ground = 0;
    for (int level = 0; level < counts.length; level++) {
      ground = counts[level] > counts[ground] ? level : ground;
    }
    int onGround = 0;
    for (int level = Math.max(0, ground - 2); level <= Math.min(255, ground + 2); level++) {
      onGround += counts[level];
    }
    return onGround >= LEAST_GROUND * luma.levels().length
        && shadedShare(luma) <= MOST_SHADED_TILES
        && hasLettering(luma, ground);
  }

  private static double shadedShare(Luma luma) {
    int tiles = 0;
    int shaded = 0;
    for (int y = 0; y + TILE <= luma.height(); y += TILE) {
      for (int x = 0; x + TILE <= luma.width(); x += TILE) {
        int range = luma.range(x, y, TILE, TILE);
        shaded += range > EVEN_RANGE && range < STROKE_RANGE ? 1 : 0;
        tiles++;
      }
    }
    return (double) shaded / tiles;
  }

  /** On black, a caption does not count: an unlit road has one too. */
  private static boolean hasLettering(Luma luma, int ground) {
    int margin = ground < DARK ? luma.captionRows() : 0;
    int rows = 0;
    for (int y = margin; y < luma.height() - margin && rows < LOWEST_LETTERS; y++) {
      rows = mostStrokesInARun(luma, y, ground) >= FEWEST_STROKES ? rows + 1 : 0;
    }
    return rows == LOWEST_LETTERS;
  }

  private static int mostStrokesInARun(Luma luma, int y, int ground) {
    int most = 0;
    int strokes = 0;
    int lastStart = 0;
    boolean inked = false;
    for (int x = 0; x < luma.width(); x++) {
      boolean ink = Math.abs(luma.at(x, y) - ground) >= STROKE_RANGE;
      if (ink && !inked) {
        strokes = x - lastStart <= 2 * WIDEST_STROKE ? strokes + 1 : 1;
        lastStart = x;
        most = Math.max(most, strokes);
      }
      inked = ink;
    }
    return most;
  }
}
