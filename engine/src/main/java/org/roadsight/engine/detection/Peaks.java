package org.roadsight.engine.detection;

import static java.util.Comparator.comparingDouble;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static org.roadsight.engine.detection.Network.CELL;
import static org.roadsight.engine.detection.Network.UNIT;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.roadsight.core.detection.Suppression;
import org.roadsight.core.picture.Box;
import org.roadsight.engine.detection.Canvas.Placement;
import org.roadsight.engine.tensor.Functions;

/** Reads the objects out of the cells of one picture: one for each local peak of the centre map. */
final class Peaks {
  private static final double FAINTEST = 0.02;
  private static final int MOST = 300;
  private static final double SAME_OBJECT = 0.5;

  private final float[] centres;
  private final float[] boxes;
  private final float[] classes;
  private final int columns;
  private final Placement picture;
  private final List<String> categories;

  /** An object, with the share of its confidence that each class has. */
  record Peak(Box box, double confidence, List<Double> classes) {}

  Peaks(Network.Output output, int columns, Placement picture, Catalogue catalogue) {
    this.categories = catalogue.classes().stream().map(catalogue::category).toList();
    this.centres = Functions.sigmoid(output.centres()).floats();
    this.boxes = output.boxes().floats();
    this.classes = Functions.softmax(output.classes()).floats();
    this.columns = columns;
    this.picture = picture;
  }

  /** The most confident first. */
  List<Peak> read() {
    List<Peak> peaks =
        IntStream.range(0, centres.length)
            .filter(
                cell ->
                    centres[cell] >= FAINTEST
                        && around(cell).allMatch(other -> centres[other] <= centres[cell]))
            .boxed()
            .sorted(comparingDouble(cell -> -centres[cell]))
            .limit(MOST)
            .map(this::peak)
            .filter(peak -> peak.box().area() > 0)
            .toList();
    // A collision is not a second guess at one of its cars, nor a rider at the motorcycle.
    return peaks.stream()
        .collect(groupingBy(this::category, LinkedHashMap::new, toList()))
        .values()
        .stream()
        .flatMap(akin -> Suppression.distinct(akin, Peak::box, SAME_OBJECT).stream())
        .sorted(comparingDouble(peak -> -peak.confidence()))
        .toList();
  }

  private String category(Peak peak) {
    return categories.get(peak.classes().indexOf(Collections.max(peak.classes())));
  }

  private Peak peak(int cell) {
    double x = vote(cell, at -> (at % columns + 0.5) * CELL + boxes[4 * at] * UNIT);
    double y =
        vote(cell, at -> (Math.floorDiv(at, columns) + 0.5) * CELL + boxes[4 * at + 1] * UNIT);
    double width = UNIT * Math.exp(vote(cell, at -> boxes[4 * at + 2]));
    double height = UNIT * Math.exp(vote(cell, at -> boxes[4 * at + 3]));
    int count = classes.length / centres.length;
    return new Peak(
        Box.around(
            x / picture.width(),
            y / picture.height(),
            width / picture.width(),
            height / picture.height()),
        centres[cell],
        IntStream.range(0, count)
            .mapToObj(c -> vote(cell, at -> classes[count * at + c]))
            .toList());
  }

  /** The mean of a value over a cell and its neighbours, in which surer cells weigh more. */
  private double vote(int cell, IntToDoubleFunction value) {
    return around(cell).mapToDouble(at -> centres[at] * centres[at] * value.applyAsDouble(at)).sum()
        / around(cell).mapToDouble(at -> centres[at] * centres[at]).sum();
  }

  private IntStream around(int cell) {
    return IntStream.range(0, 9)
        .map(i -> cell + (i / 3 - 1) * columns + i % 3 - 1)
        .filter(
            at -> at >= 0 && at < centres.length && Math.abs(at % columns - cell % columns) <= 1);
  }
}
