package org.roadsight.vision.redaction;

import java.awt.Rectangle;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import org.roadsight.vision.onnx.Output;
import org.roadsight.vision.redaction.Family.Spot;

/** Joined pixels of a {@link TextMap}, with their highest and mean probability. */
record TextCore(Rectangle bounds, int area, double peak, double mean) {
  /**
   * A core grows on each side by this times its area over its perimeter. PaddleOCR's 1.4 reaches
   * the edge of the letters, and this the edge of a plate.
   */
  private static final double GROWTH = 3.2;

  private static final double WIDEST_USUAL_MARGIN = 40;
  private static final double CLEAR = 0.8;

  /** The square of the diagonal over the area: 2 for a square, and more for a line at any angle. */
  private static final double LEAST_STRETCH = 3;

  /** Removes the pixels that are joined to this one. */
  static TextCore take(int first, BitSet pixels, Output map, int width) {
    var bounds = new Rectangle(first % width, first / width, 1, 1);
    int area = 0;
    double peak = 0;
    double sum = 0;
    Deque<Integer> waiting = new ArrayDeque<>(List.of(first));
    pixels.clear(first);
    while (!waiting.isEmpty()) {
      int pixel = waiting.pop();
      int x = pixel % width;
      bounds.add(new Rectangle(x, pixel / width, 1, 1));
      area++;
      peak = Math.max(peak, map.at(pixel));
      sum += map.at(pixel);
      int left = x > 0 ? pixel - 1 : -1;
      int right = x + 1 < width ? pixel + 1 : -1;
      for (int next : new int[] {left, right, pixel - width, pixel + width}) {
        if (next >= 0 && pixels.get(next)) {
          pixels.clear(next);
          waiting.push(next);
        }
      }
    }
    return new TextCore(bounds, area, peak, sum / area);
  }

  /** The line of text around it. A large one is doubtful unless it is both clear and long. */
  Spot line() {
    double margin = GROWTH * area / (2 * (bounds.width + bounds.height));
    double stretch = (Math.pow(bounds.width, 2) + Math.pow(bounds.height, 2)) / area;
    boolean doubtful = margin > WIDEST_USUAL_MARGIN && (mean < CLEAR || stretch < LEAST_STRETCH);
    return new Spot(
            bounds.getCenterX(), bounds.getCenterY(), bounds.width, bounds.height, peak, doubtful)
        .grown(margin, margin);
  }
}
