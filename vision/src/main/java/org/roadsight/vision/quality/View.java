package org.roadsight.vision.quality;

import java.util.Collection;

/**
 * What a fixed camera looks at: the directions of the edges in each part of its frames. Light
 * hardly changes them, and traffic averages out over several frames.
 */
public final class View {
  private static final double SAME_FROM = 0.35;
  private static final int MARGIN = Sketch.HEIGHT / 8;
  private static final int ACROSS = Sketch.WIDTH - 2;
  private static final int DOWN = Sketch.HEIGHT - 2 * MARGIN;

  /** Edges of this many levels count half, so that noise counts little and glare no more. */
  private static final double FAINT = 8;

  /** Of length 1, or 0 if there are no edges. */
  private final float[] edges;

  private View(float[] edges) {
    this.edges = edges;
  }

  public static View of(Collection<Sketch> frames) {
    float[] sum = new float[2 * ACROSS * DOWN];
    frames.forEach(frame -> addEdges(frame, sum));
    float[] edges = withoutTrend(sum);
    double length = Math.sqrt(dot(edges, edges));
    for (int at = 0; length > 0 && at < edges.length; at++) {
      edges[at] = (float) (edges[at] / length);
    }
    return new View(edges);
  }

  /** Near 1 for one view, and near 0 for unrelated ones. */
  public double likeness(View other) {
    return dot(edges, other.edges);
  }

  public boolean isSameAs(View other) {
    return likeness(other) >= SAME_FROM;
  }

  /** With doubled angles, so that an edge is the same whichever side of it is the brighter. */
  private static void addEdges(Sketch frame, float[] sum) {
    int at = 0;
    for (int y = MARGIN; y < MARGIN + DOWN; y++) {
      for (int x = 1; x <= ACROSS; x++) {
        int dx = frame.at(x + 1, y) - frame.at(x - 1, y);
        int dy = frame.at(x, y + 1) - frame.at(x, y - 1);
        double weight = 1 / (dx * dx + dy * dy + FAINT * FAINT);
        sum[at++] += (float) (weight * (dx * dx - dy * dy));
        sum[at++] += (float) (weight * 2 * dx * dy);
      }
    }
  }

  /** Takes away each cell's surroundings: all roads run towards a horizon in much the same way. */
  private static float[] withoutTrend(float[] edges) {
    int reach = 3;
    float[] detail = new float[edges.length];
    for (int at = 0; at < edges.length; at++) {
      int x = at / 2 % ACROSS;
      int y = at / 2 / ACROSS;
      float sum = 0;
      int count = 0;
      for (int v = Math.max(0, y - reach); v <= Math.min(DOWN - 1, y + reach); v++) {
        for (int u = Math.max(0, x - reach); u <= Math.min(ACROSS - 1, x + reach); u++) {
          sum += edges[2 * (v * ACROSS + u) + at % 2];
          count++;
        }
      }
      detail[at] = edges[at] - sum / count;
    }
    return detail;
  }

  private static double dot(float[] one, float[] other) {
    float sum = 0;
    for (int at = 0; at < one.length; at++) {
      sum += one[at] * other[at];
    }
    return sum;
  }
}
