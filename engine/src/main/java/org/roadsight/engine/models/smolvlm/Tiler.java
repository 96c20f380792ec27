package org.roadsight.engine.models.smolvlm;

import java.util.ArrayList;
import java.util.List;
import org.roadsight.core.picture.Picture;
import org.roadsight.core.picture.PixelBudget;
import org.roadsight.core.picture.Size;
import org.roadsight.engine.models.Tiling;

/**
 * Stretches a picture onto a grid of square tiles, and follows a grid of several with an overview.
 * The pixels equal those of transformers' Pillow processor with the same longest edge, which is why
 * the picture is resized in two steps.
 */
record Tiler(int tileSize, int maxTilesAcross, int tokensPerTile) {
  static final String PICTURE_TOKEN = "<image>";
  private static final String EDGE = "<fake_token_around_image>";

  Tiling tile(Picture picture, PixelBudget budget) {
    Size fitted = fit(picture, tilesAcross(picture, budget));
    Size grid = grid(fitted);
    Picture whole =
        picture
            .resize(fitted.width(), fitted.height())
            .resize(grid.width() * tileSize, grid.height() * tileSize);

    List<Picture> tiles = new ArrayList<>();
    StringBuilder marker = new StringBuilder();
    String tokens = PICTURE_TOKEN.repeat(tokensPerTile);
    if (grid.width() * grid.height() > 1) {
      for (int row = 0; row < grid.height(); row++) {
        for (int column = 0; column < grid.width(); column++) {
          tiles.add(whole.crop(column * tileSize, row * tileSize, tileSize, tileSize));
          marker.append(EDGE + "<row_" + (row + 1) + "_col_" + (column + 1) + ">" + tokens);
        }
        marker.append('\n');
      }
      marker.append('\n');
    }
    tiles.add(whole.resize(tileSize, tileSize));
    return new Tiling(tiles, marker + EDGE + "<global-img>" + tokens + EDGE);
  }

  /**
   * As many as the budget allows, but no more than the picture has detail for, or the minimum
   * needs.
   */
  int tilesAcross(Picture picture, PixelBudget budget) {
    int across = 1;
    while (across < maxTilesAcross
        && pixels(picture, across + 1) <= budget.max()
        && (across * tileSize < Math.max(picture.width(), picture.height())
            || pixels(picture, across) < budget.min())) {
      across++;
    }
    return across;
  }

  private long pixels(Picture picture, int across) {
    Size grid = grid(fit(picture, across));
    return (long) grid.width() * grid.height() * tileSize * tileSize;
  }

  /** Keeps the shape, with the short side rounded up to an even number. */
  private Size fit(Picture picture, int across) {
    int edge = across * tileSize;
    double aspect = (double) picture.width() / picture.height();
    int shortSide = (int) (aspect >= 1 ? edge / aspect : edge * aspect);
    shortSide = Math.max(1, shortSide + shortSide % 2);
    return aspect >= 1 ? new Size(edge, shortSide) : new Size(shortSide, edge);
  }

  private Size grid(Size size) {
    return new Size(Math.ceilDiv(size.width(), tileSize), Math.ceilDiv(size.height(), tileSize));
  }
}
