package org.roadsight.vision.redaction;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.SequencedMap;
import org.roadsight.core.picture.Size;
import org.roadsight.vision.onnx.Output;

/**
 * PaddleOCR's text detector: for each pixel, the probability that it is in the core of a line of
 * text. It takes BGR, with ImageNet's mean and deviation in the order of the planes.
 */
record TextMap() implements Family {
  private static final double[] MEAN = {0.485, 0.456, 0.406};
  private static final double[] DEVIATION = {0.229, 0.224, 0.225};
  private static final double THRESHOLD = 0.2;
  private static final double SMALLEST_LETTER = 7;
  private static final double SHORTEST_LINE = 1.5;
  private static final double TALLEST_LINE = 64;

  @Override
  public Region.Kind kind() {
    return Region.Kind.TEXT;
  }

  @Override
  public boolean gives(SequencedMap<String, Output> outputs, Size input) {
    return List.of(List.of(1L, 1L, (long) input.height(), (long) input.width()))
        .equals(outputs.values().stream().map(Output::shape).toList());
  }

  @Override
  public int channel(int plane) {
    return 2 - plane;
  }

  @Override
  public float value(int plane, int level) {
    return (float) ((level / 255.0 - MEAN[plane]) / DEVIATION[plane]);
  }

  @Override
  public List<Spot> spots(SequencedMap<String, Output> outputs, Size input) {
    Output map = outputs.firstEntry().getValue();
    var cores = new BitSet();
    for (int pixel = 0; pixel < input.width() * input.height(); pixel++) {
      if (map.at(pixel) > THRESHOLD) {
        cores.set(pixel);
      }
    }
    List<Spot> spots = new ArrayList<>();
    for (int pixel = cores.nextSetBit(0); pixel >= 0; pixel = cores.nextSetBit(pixel)) {
      spots.add(TextCore.take(pixel, cores, map, input.width()).line());
    }
    spots.removeIf(spot -> Math.max(spot.width(), spot.height()) < SMALLEST_LETTER);
    return spots;
  }

  /** Only low lines count: the model often takes a whole shrunken road or car for a word. */
  @Override
  public boolean countsInOverview(Spot spot) {
    return Family.super.countsInOverview(spot)
        && spot.width() >= SHORTEST_LINE * spot.height()
        && spot.height() <= TALLEST_LINE;
  }
}
