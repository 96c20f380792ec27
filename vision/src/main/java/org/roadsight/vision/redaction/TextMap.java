package org.roadsight.vision.redaction;

import java.awt.Rectangle;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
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

  /**
   * A core grows on each side by this times its area over its perimeter. PaddleOCR's 1.4 reaches
   * the edge of the letters, and this the edge of a plate.
   */
  private static final double GROWTH = 3.2;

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
      spots.add(takeCore(pixel, cores, map, input.width()));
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

  /** Removes the pixels that are joined to this one, and gives the line of text around them. */
  private static Spot takeCore(int first, BitSet cores, Output map, int width) {
    var bounds = new Rectangle(first % width, first / width, 1, 1);
    int area = 0;
    double score = 0;
    Deque<Integer> waiting = new ArrayDeque<>(List.of(first));
    cores.clear(first);
    while (!waiting.isEmpty()) {
      int pixel = waiting.pop();
      int x = pixel % width;
      bounds.add(new Rectangle(x, pixel / width, 1, 1));
      area++;
      score = Math.max(score, map.at(pixel));
      int left = x > 0 ? pixel - 1 : -1;
      int right = x + 1 < width ? pixel + 1 : -1;
      for (int next : new int[] {left, right, pixel - width, pixel + width}) {
        if (next >= 0 && cores.get(next)) {
          cores.clear(next);
          waiting.push(next);
        }
      }
    }
    double margin = GROWTH * area / (2 * (bounds.width + bounds.height));
    return new Spot(bounds.getCenterX(), bounds.getCenterY(), bounds.width, bounds.height, score)
        .grown(margin, margin);
  }
}
