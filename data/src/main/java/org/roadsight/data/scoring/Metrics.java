package org.roadsight.data.scoring;

import static java.util.Comparator.comparingDouble;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.stream.DoubleStream;
import org.roadsight.core.picture.Box;
import org.roadsight.data.samples.Reference;
import org.roadsight.data.samples.Reference.Boxes;
import org.roadsight.data.samples.Reference.Cameras;
import org.roadsight.data.samples.Reference.Choice;
import org.roadsight.data.samples.Reference.Count;
import org.roadsight.data.samples.Reference.Names;

/** Accuracy, count score and IoU (MITS 3.4), each from 0 to 1, and the hits behind LTD's F1. */
final class Metrics {
  /** The least IoU of a box that is found. */
  static final double HIT = 0.5;

  /** Scaling a box to the picture can cost it the last bits of an IoU of exactly one half. */
  private static final double ROUNDING = 1e-9;

  private Metrics() {}

  static double score(Reference truth, Reference given) {
    return switch (truth) {
      case Count(int count) when given instanceof Count(int said) -> countScore(count, said);
      case Boxes(var boxes) when given instanceof Boxes(var said) -> overlap(boxes, said);
      case Names names when given instanceof Names said ->
          Set.copyOf(names.names()).equals(Set.copyOf(said.names())) ? 1 : 0;
      case Cameras cameras when given instanceof Cameras said ->
          Set.copyOf(cameras.risky()).equals(Set.copyOf(said.risky())) ? 1 : 0;
      case Reference.Risks risks when given instanceof Reference.Risks said ->
          RiskFields.score(risks.risks(), said.risks());
      case Choice choice when given instanceof Choice said ->
          choice.right().equals(said.right()) ? 1 : 0;
      default -> truth.equals(given) ? 1 : 0;
    };
  }

  /** Equation 3, which divides by the true count. When that is 0, only 0 is right. */
  private static double countScore(int truth, int said) {
    if (truth == 0) {
      return said == 0 ? 1 : 0;
    }
    return Math.max(0, 1 - (double) Math.abs(said - truth) / truth);
  }

  /**
   * Equation 2 for any number of boxes. The sum is divided by the longer list, so a missing box and
   * an extra one cost the same.
   */
  private static double overlap(List<Box> truth, List<Box> said) {
    if (truth.isEmpty() || said.isEmpty()) {
      return truth.size() == said.size() ? 1 : 0;
    }
    return Math.min(1, pairedOverlaps(truth, said).sum() / Math.max(truth.size(), said.size()));
  }

  static Grade.Matched match(String kind, List<Box> truth, List<Box> said) {
    int found = (int) pairedOverlaps(truth, said).filter(iou -> iou >= HIT - ROUNDING).count();
    return new Grade.Matched(kind, found, said.size() - found, truth.size() - found);
  }

  /** The IoUs of boxes that are paired one to one, best overlap first. */
  private static DoubleStream pairedOverlaps(List<Box> truth, List<Box> said) {
    record Pair(int truth, int said, double iou) {}
    List<Pair> pairs = new ArrayList<>();
    for (int t = 0; t < truth.size(); t++) {
      for (int s = 0; s < said.size(); s++) {
        double iou = truth.get(t).iou(said.get(s));
        if (iou > 0) {
          pairs.add(new Pair(t, s, iou));
        }
      }
    }
    pairs.sort(comparingDouble(Pair::iou).reversed());
    BitSet pairedTruth = new BitSet();
    BitSet pairedSaid = new BitSet();
    DoubleStream.Builder overlaps = DoubleStream.builder();
    for (Pair pair : pairs) {
      if (!pairedTruth.get(pair.truth()) && !pairedSaid.get(pair.said())) {
        pairedTruth.set(pair.truth());
        pairedSaid.set(pair.said());
        overlaps.add(pair.iou());
      }
    }
    return overlaps.build();
  }
}
