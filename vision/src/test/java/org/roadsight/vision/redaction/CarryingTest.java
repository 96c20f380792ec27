package org.roadsight.vision.redaction;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.roadsight.core.picture.Box;

class CarryingTest {
  @Test
  void movingFaceIsMaskedWhereItIsInTheFramesThatMissedIt() {
    List<List<Region>> frames = List.of(face(0.2), List.of(), List.of(), face(0.47));

    assertThat(Carrying.to(1, frames))
        .allMatch(Region::carried)
        .anyMatch(it -> it.box().iou(face(0.29).getFirst().box()) > 0.999);
  }

  @Test
  void faceThatIsAlwaysFoundLeavesNoTrail() {
    List<List<Region>> frames = List.of(face(0.2), face(0.21), face(0.22), face(0.23), face(0.24));

    assertThat(Carrying.to(2, frames)).isEqualTo(face(0.22));
  }

  @Test
  void maskStartsBeforeAndEndsAfterTheOnlySighting() {
    List<List<Region>> frames = new ArrayList<>(Collections.nCopies(13, List.of()));
    frames.set(6, face(0.5));

    for (int place = 0; place < frames.size(); place++) {
      assertThat(Carrying.to(place, frames)).hasSize(Math.abs(place - 6) <= 4 ? 1 : 0);
    }
  }

  @Test
  void lineOfWhichOnlyAPartIsFoundIsMaskedWhole() {
    var whole = new Region(Region.Kind.TEXT, new Box(0, 0, 0.5, 0.1), 1, false);
    var part = new Region(Region.Kind.TEXT, new Box(0, 0, 0.35, 0.1), 1, false);

    assertThat(Carrying.to(1, List.of(List.of(whole), List.of(part))))
        .map(Region::box)
        .contains(whole.box());
  }

  @Test
  void faintGuessIsCarriedOnlyAcrossAGap() {
    var faint = List.of(new Region(Region.Kind.FACE, new Box(0, 0, 0.1, 0.1), 0.1, false));

    assertThat(Carrying.to(1, List.of(faint, List.of(), faint))).hasSize(1);
    assertThat(Carrying.to(1, List.of(faint, List.of(), List.of()))).isEmpty();
  }

  private static List<Region> face(double x) {
    return List.of(new Region(Region.Kind.FACE, Box.around(x, 0.5, 0.1, 0.1), 0.9, false));
  }
}
