package org.roadsight.jobs.grounding;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.roadsight.data.samples.DatasetFrame;
import org.roadsight.data.scene.Side;

class ReuseTest {
  @Test
  void framesOfATripleComeRightAfterIt() {
    List<DatasetFrame> frames =
        Stream.of("a", "a+e+f", "b", "c", "d", "e", "f").map(ReuseTest::frame).toList();

    assertThat(Reuse.order(frames))
        .extracting(DatasetFrame::id)
        .containsExactly("a", "a+e+f", "f", "e", "b", "c", "d");
  }

  private static DatasetFrame frame(String id) {
    return new DatasetFrame(
        id, Splitter.on('+').splitToList(id), List.of(), "s", "c", null, Side.TRAIN);
  }
}
