package org.roadsight.engine.detection;

import static java.util.Comparator.comparingDouble;
import static org.roadsight.engine.detection.Network.CELL;
import static org.roadsight.engine.detection.Network.UNIT;

import com.google.common.primitives.Floats;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import org.roadsight.engine.detection.Mosaic.Mark;
import org.roadsight.engine.detection.Mosaic.Piece;
import org.roadsight.engine.tensor.Backend;
import org.roadsight.engine.tensor.Functions;
import org.roadsight.engine.tensor.Gradients;
import org.roadsight.engine.tensor.Tensor;

/**
 * What the cells of some mosaics should say, and the loss of what they do say. The centre of each
 * object is a peak with a Gaussian slope, and all cells on the slope learn its box and class.
 */
final class Targets {
  private static final int ACROSS = Mosaic.SIZE / CELL;
  private static final double SLOPE = 0.12;
  private static final double BOX_WEIGHT = 2;
  private static final double CLASS_WEIGHT = 1;
  private static final float IMPOSSIBLE = -1e4f;

  private final Catalogue catalogue;

  /** For each cell, what calling it a centre costs: 1 on plain background, 0 on a peak. */
  private final float[] blame;

  private final int[] pieceOfCell;
  private final List<float[]> coveredInPiece = new ArrayList<>();
  private final List<Integer> peaks = new ArrayList<>();
  private final Map<Integer, Lesson> lessons = new TreeMap<>();

  /** A cell on an object's slope, with its middle in pixels. An object's weights sum to 1. */
  private record Lesson(Mark mark, double x, double y, double height, double weight) {}

  Targets(List<Mosaic> mosaics, Catalogue catalogue) {
    this.catalogue = catalogue;
    blame = new float[mosaics.size() * ACROSS * ACROSS];
    pieceOfCell = new int[blame.length];
    Arrays.fill(blame, 1);
    for (int i = 0; i < mosaics.size(); i++) {
      for (Piece piece : mosaics.get(i).pieces()) {
        add(piece, i * ACROSS * ACROSS);
      }
    }
  }

  Tensor loss(Network.Output output, Backend backend) {
    Tensor loss = falseCentres(output, backend);
    if (!peaks.isEmpty()) {
      Tensor cells = backend.indices(Ints.toArray(lessons.keySet()));
      Tensor errors =
          boxErrors(output.boxes().rows(cells), backend)
              .times(BOX_WEIGHT)
              .plus(classErrors(output.classes().rows(cells), backend).times(CLASS_WEIGHT));
      loss =
          loss.plus(focal(output.centres().rows(backend.indices(Ints.toArray(peaks)))).sum())
              .plus(
                  errors
                      .times(table(it -> Floats.toArray(List.of(it.weight())), backend).reshape(-1))
                      .sum());
    }
    return loss.times(1.0 / Math.max(1, peaks.size()));
  }

  /** A centre is wrong only as far as the class that it is given is one that the labels cover. */
  private Tensor falseCentres(Network.Output output, Backend backend) {
    Tensor covered =
        backend
            .floats(
                Floats.concat(coveredInPiece.toArray(float[][]::new)), coveredInPiece.size(), -1)
            .rows(backend.indices(pieceOfCell));
    Tensor share = Functions.softmax(Gradients.valuesOf(output.classes())).times(covered).sum(1);
    return focal(output.centres().times(-1)).times(share.times(backend.floats(blame, -1))).sum();
  }

  /** The loss of logits that should be high, which fades for those that already are. */
  private static Tensor focal(Tensor logits) {
    Tensor missing = Functions.sigmoid(logits.times(-1));
    return missing.times(missing).times(Functions.logSigmoid(logits)).times(-1);
  }

  /** In shares of the box's own size, so that small objects count as much as large ones. */
  private Tensor boxErrors(Tensor boxes, Backend backend) {
    Tensor wanted =
        table(
            it ->
                Floats.toArray(
                    List.of(
                        (it.mark().x() - it.x()) / UNIT,
                        (it.mark().y() - it.y()) / UNIT,
                        Math.log(it.mark().width() / UNIT),
                        Math.log(it.mark().height() / UNIT))),
            backend);
    Tensor scales =
        table(
            it ->
                Floats.toArray(
                    List.of(
                        2 * UNIT / (it.mark().width() + CELL),
                        2 * UNIT / (it.mark().height() + CELL),
                        1,
                        1)),
            backend);
    return boxes.minus(wanted).abs().times(scales).sum(1);
  }

  /** Cross-entropy, where a label that names only a category is met by any of its classes. */
  private Tensor classErrors(Tensor logits, Backend backend) {
    Tensor allowed = table(it -> catalogue.among(Set.of(it.mark().className())), backend);
    return Functions.logSumExp(logits)
        .minus(Functions.logSumExp(logits.plus(allowed.plus(-1).times(-IMPOSSIBLE))));
  }

  private Tensor table(Function<Lesson, float[]> row, Backend backend) {
    return backend.floats(
        Floats.concat(lessons.values().stream().map(row).toArray(float[][]::new)),
        lessons.size(),
        -1);
  }

  private void add(Piece piece, int first) {
    for (int cell = 0; cell < ACROSS * ACROSS; cell++) {
      if (piece.area().contains(middle(cell % ACROSS), middle(cell / ACROSS))) {
        pieceOfCell[first + cell] = coveredInPiece.size();
      }
    }
    coveredInPiece.add(catalogue.among(piece.complete()));
    piece.marks().stream()
        .sorted(comparingDouble(it -> -it.width() * it.height()))
        .forEach(mark -> add(mark, first));
  }

  private void add(Mark mark, int first) {
    int peakColumn = cellAt(mark.x());
    int peakRow = cellAt(mark.y());
    Map<Integer, Double> slope = new HashMap<>();
    for (int row = cellAt(mark.y() - mark.height() / 2);
        row <= cellAt(mark.y() + mark.height() / 2);
        row++) {
      for (int column = cellAt(mark.x() - mark.width() / 2);
          column <= cellAt(mark.x() + mark.width() / 2);
          column++) {
        double height =
            bell(column - peakColumn, mark.width()) * bell(row - peakRow, mark.height());
        int cell = row * ACROSS + column;
        blame[first + cell] *= mark.recognisable() ? (float) Math.pow(1 - height, 4) : 0;
        if (height > 0.05) {
          slope.put(cell, height);
        }
      }
    }
    if (mark.recognisable()) {
      peaks.add(first + peakRow * ACROSS + peakColumn);
      double total = slope.values().stream().mapToDouble(Double::doubleValue).sum();
      slope.forEach(
          (cell, height) ->
              lessons.merge(
                  first + cell,
                  new Lesson(
                      mark, middle(cell % ACROSS), middle(cell / ACROSS), height, height / total),
                  this::either));
    }
  }

  /**
   * Where objects overlap, the smaller one gets the cell. But one of another category may be part
   * of the larger, as a car is of a collision, and must leave it the cells about its own centre.
   */
  private Lesson either(Lesson larger, Lesson smaller) {
    boolean akin =
        catalogue
            .category(larger.mark().className())
            .equals(catalogue.category(smaller.mark().className()));
    return akin || smaller.height() >= larger.height() ? smaller : larger;
  }

  private static double bell(int cells, double objectSize) {
    double deviation = Math.max(0.5, SLOPE * objectSize / CELL);
    return Math.exp(-cells * cells / (2 * deviation * deviation));
  }

  private static int cellAt(double pixel) {
    return Math.clamp((long) (pixel / CELL), 0, ACROSS - 1);
  }

  private static double middle(int cell) {
    return (cell + 0.5) * CELL;
  }
}
