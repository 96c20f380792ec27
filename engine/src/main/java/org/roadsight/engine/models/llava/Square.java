package org.roadsight.engine.models.llava;

import com.google.common.primitives.ImmutableIntArray;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.roadsight.core.chat.Profile;
import org.roadsight.core.picture.Filter;
import org.roadsight.core.picture.Picture;
import org.roadsight.core.picture.PixelBudget;
import org.roadsight.engine.checkpoint.Settings;
import org.roadsight.engine.models.Tiling;

/**
 * LLaVA-1.5's one tile. The picture is padded, as in the model's training. transformers crops it
 * unless told otherwise, which hides both sides of a road; here a checkpoint must ask for that.
 */
record Square(int side, int tokens, boolean pads, List<Integer> colour) implements Framing {
  static Square of(Settings preprocessor, int side, int tokens) {
    List<Integer> mean =
        DoubleStream.of(preprocessor.numbers("image_mean"))
            .mapToObj(level -> (int) (level * 255))
            .toList();
    return new Square(side, tokens, preprocessor.flag("do_pad", true), mean);
  }

  @Override
  public Profile profile() {
    return pads ? Profile.LLAVA_1_5 : Profile.UNIT;
  }

  /** CLIP's processor, which the published checkpoints name, cannot pad. */
  @Override
  public Map<String, Object> processorSettings(PixelBudget budget) {
    return Map.of("do_pad", pads, "image_processor_type", "LlavaImageProcessor");
  }

  @Override
  public Tiling tile(Picture picture, PixelBudget budget) {
    Picture whole = pads ? picture.squared(colour.get(0), colour.get(1), colour.get(2)) : picture;
    int shorter = Math.min(whole.width(), whole.height());
    int width = side * whole.width() / shorter;
    int height = side * whole.height() / shorter;
    Picture tile =
        whole
            .resize(width, height, Filter.BICUBIC)
            .crop((width - side) / 2, (height - side) / 2, side, side);
    return new Tiling(
        List.of(tile),
        PICTURE_TOKEN.repeat(tokens),
        ImmutableIntArray.copyOf(IntStream.range(0, tokens)));
  }
}
