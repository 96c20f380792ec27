package org.roadsight.engine.models.llava;

import static java.util.Comparator.comparingLong;

import com.google.common.primitives.ImmutableIntArray;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.roadsight.core.chat.Profile;
import org.roadsight.core.picture.Filter;
import org.roadsight.core.picture.Picture;
import org.roadsight.core.picture.PixelBudget;
import org.roadsight.core.picture.Size;
import org.roadsight.engine.checkpoint.Settings;
import org.roadsight.engine.models.Tiling;

/**
 * LLaVA-1.6's tiles: an overview, and then the picture padded onto a canvas of several. The
 * canvas's features are read row by row across its tiles, without those of the padding.
 *
 * @param across the patches along a tile's side
 */
record AnyRes(List<Size> canvases, int side, int across) implements Framing {
  static AnyRes of(Settings config, int side, int across) {
    List<Size> canvases =
        config
            .section("image_grid_pinpoints")
            .json()
            .valueStream()
            .map(pair -> new Size(pair.path(1).asInt(), pair.path(0).asInt()))
            .toList();
    return new AnyRes(canvases, side, across);
  }

  @Override
  public Profile profile() {
    return Profile.LLAVA_1_6;
  }

  /** transformers cannot leave the overview alone, so under such a budget it keeps all canvases. */
  @Override
  public Map<String, Object> processorSettings(PixelBudget budget) {
    List<List<Integer>> allowed =
        allowed(budget).stream().map(it -> List.of(it.height(), it.width())).toList();
    return allowed.isEmpty() ? Map.of() : Map.of("image_grid_pinpoints", allowed);
  }

  /** Under a budget that no canvas fits, the overview stands alone. */
  @Override
  public Tiling tile(Picture picture, PixelBudget budget) {
    List<Picture> tiles = new ArrayList<>(List.of(picture.resize(side, side, Filter.BICUBIC)));
    var order = ImmutableIntArray.builder().addAll(IntStream.range(0, across * across));
    canvas(picture.size(), budget)
        .ifPresentOrElse(
            canvas -> {
              tiles.addAll(cut(picture, canvas));
              order.addAll(unpadded(picture.size(), canvas));
            },
            () -> order.add(NEWLINE));
    ImmutableIntArray rows = order.build();
    return new Tiling(tiles, PICTURE_TOKEN.repeat(rows.length()), rows);
  }

  /** Within the budget, the smallest of those that keep most of the picture's pixels. */
  private Optional<Size> canvas(Size picture, PixelBudget budget) {
    Comparator<Size> byLoss = comparingLong(canvas -> -kept(picture, canvas));
    return allowed(budget).stream().min(byLoss.thenComparingLong(AnyRes::area));
  }

  /** The canvases within the budget, or else those that come nearest to its minimum. */
  private List<Size> allowed(PixelBudget budget) {
    List<Size> small = canvases.stream().filter(it -> area(it) <= budget.max()).toList();
    long least = Math.min(budget.min(), small.stream().mapToLong(AnyRes::area).max().orElse(0));
    return small.stream().filter(it -> area(it) >= least).toList();
  }

  private static long kept(Size picture, Size canvas) {
    double scale = scale(picture, canvas);
    Size scaled = new Size((int) (picture.width() * scale), (int) (picture.height() * scale));
    return Math.min(area(picture), area(scaled));
  }

  private List<Picture> cut(Picture picture, Size canvas) {
    double scale = scale(picture.size(), canvas);
    Picture whole =
        picture
            .resize(
                Math.min(canvas.width(), (int) Math.ceil(picture.width() * scale)),
                Math.min(canvas.height(), (int) Math.ceil(picture.height() * scale)),
                Filter.BICUBIC)
            .padded(canvas, 0, 0, 0);
    int columns = canvas.width() / side;
    return IntStream.range(0, columns * canvas.height() / side)
        .mapToObj(i -> whole.crop(i % columns * side, i / columns * side, side, side))
        .toList();
  }

  private ImmutableIntArray unpadded(Size picture, Size canvas) {
    int width = canvas.width() / side * across;
    int height = canvas.height() / side * across;
    int left = Math.max(0, width - height * picture.width() / picture.height()) / 2;
    int top = Math.max(0, height - width * picture.height() / picture.width()) / 2;
    var order = ImmutableIntArray.builder();
    for (int y = top; y < height - top; y++) {
      for (int x = left; x < width - left; x++) {
        int tile = 1 + y / across * (width / across) + x / across;
        order.add((tile * across + y % across) * across + x % across);
      }
      order.add(NEWLINE);
    }
    return order.build();
  }

  private static double scale(Size picture, Size canvas) {
    return Math.min(
        (double) canvas.width() / picture.width(), (double) canvas.height() / picture.height());
  }

  private static long area(Size size) {
    return (long) size.width() * size.height();
  }
}
