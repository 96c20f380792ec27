package org.roadsight.engine.detection;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.roadsight.engine.Tiny;
import org.roadsight.engine.detection.Canvas.Area;
import org.roadsight.engine.detection.Mosaic.Mark;
import org.roadsight.engine.detection.Mosaic.Piece;
import org.roadsight.engine.tensor.Backend;
import org.roadsight.engine.tensor.Precision;
import org.roadsight.engine.tensor.Scope;

class TargetsTest {
  private static final Catalogue CATALOGUE =
      new Catalogue(Map.of("car", "vehicle", "rider", "person", "van", "vehicle"), List.of());
  private static final int CELLS = Mosaic.SIZE * Mosaic.SIZE / (Network.CELL * Network.CELL);
  private static final float[] CAR = {40, 0, 0};
  private static final float[] RIDER = {0, 40, 0};
  private static final float[] VAN = {0, 0, 40};

  @Test
  void findingWhatTheLabelsDoNotCoverCostsNothing() {
    assertThat(loss(RIDER, Set.of("vehicle"))).isCloseTo(0, within(1e-6));
  }

  @Test
  void findingWhatTheLabelsRuleOutCostsTheFocalLossOfEveryCell() {
    assertThat(loss(CAR, Set.of("vehicle"))).isCloseTo(CELLS * 0.25 * Math.log(2), within(0.01));
  }

  @Test
  void labelThatNamesOnlyACategoryIsMetByAnyOfItsClasses() {
    var vehicle = new Mark("vehicle", 100, 100, 24, 24, true);

    assertThat(loss(VAN, Set.of(), vehicle)).isCloseTo(loss(CAR, Set.of(), vehicle), within(1e-4));
    assertThat(loss(RIDER, Set.of(), vehicle) - loss(CAR, Set.of(), vehicle))
        .isCloseTo(40 - Math.log(2), within(0.01));
  }

  @Test
  void partOfAnotherCategoryLeavesTheWholeItsCentre() {
    var part = new Mark("car", 112, 100, 80, 56, true);
    var other = new Mark("rider", 100, 100, 100, 60, true);
    var akin = new Mark("van", 100, 100, 100, 60, true);

    assertThat(loss(CAR, Set.of(), other, part) - loss(RIDER, Set.of(), other, part))
        .as("each keeps about as much of its slope, so both classes are as wrong")
        .isCloseTo(0, within(4.0));
    assertThat(loss(CAR, Set.of(), akin, part) - loss(VAN, Set.of(), akin, part)).isLessThan(-12);
  }

  /** Every cell holds a centre to be as likely as not, and has these logits for the classes. */
  private static double loss(float[] classes, Set<String> complete, Mark... marks) {
    Backend backend = Tiny.backend(Precision.FP32);
    var piece = new Piece(new Area(0, 0, Mosaic.SIZE, Mosaic.SIZE), complete, List.of(marks));
    var mosaic = new Mosaic(new Canvas(Mosaic.SIZE, Mosaic.SIZE), List.of(piece));
    return Scope.value(
        () -> {
          var logits = backend.zeros(CELLS, 3).plus(backend.floats(classes, 3));
          var output =
              new Network.Output(backend.zeros(CELLS), backend.zeros(CELLS, 4), logits, List.of());
          return new Targets(List.of(mosaic), CATALOGUE).loss(output, backend).item();
        });
  }
}
