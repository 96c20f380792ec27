package org.roadsight.data.samples;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.roadsight.data.scene.Side;

class DatasetFrameTest {
  private static final LocalDateTime MIDNIGHT = LocalDateTime.of(2021, 3, 20, 0, 0);

  /** Three cameras, each with a frame every ten minutes for a day. */
  private final List<DatasetFrame> frames =
      IntStream.range(0, 3 * 144)
          .mapToObj(
              i ->
                  new DatasetFrame(
                      "f" + i,
                      List.of(""),
                      List.of(),
                      "s",
                      "c" + i % 3,
                      MIDNIGHT.plusMinutes(i / 3 * 10L),
                      Side.TEST))
          .toList();

  @Test
  void everyCameraShowsOneFrameBeforeAnyTripleAndOneTripleBeforeASecondFrame() {
    List<DatasetFrame> all = new ArrayList<>(frames);
    frames.forEach(
        it ->
            all.add(
                new DatasetFrame(
                    it.id() + "+",
                    List.of("", "", ""),
                    List.of(),
                    "s",
                    it.camera(),
                    it.time(),
                    Side.TEST)));

    assertThat(DatasetFrame.spread(all).subList(0, 12))
        .extracting(it -> it.pixelHashes().size())
        .containsExactly(1, 1, 1, 3, 3, 3, 1, 1, 1, 1, 1, 1);
  }

  @Test
  void firstFramesCoverEveryCameraAndEachQuarterOfItsDay() {
    List<DatasetFrame> first = DatasetFrame.spread(frames).subList(0, 24);

    for (String camera : List.of("c0", "c1", "c2")) {
      assertThat(first.stream().filter(frame -> frame.camera().equals(camera)))
          .hasSize(8)
          .extracting(frame -> frame.time().getHour() / 6)
          .contains(0, 1, 2, 3);
    }
  }

  @Test
  void orderKeepsEveryFrameAndIgnoresHowTheyCame() {
    assertThat(DatasetFrame.spread(frames.reversed()))
        .isEqualTo(DatasetFrame.spread(frames))
        .containsExactlyInAnyOrderElementsOf(frames);
  }
}
