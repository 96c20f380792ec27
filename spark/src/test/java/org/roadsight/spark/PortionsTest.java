package org.roadsight.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PortionsTest {
  @Test
  void everyItemIsSentOnceAndNoTaskOutlastsTenSecondsUnlessOneItemDoes() {
    var random = new Random(0);
    for (int trial = 0; trial < 200; trial++) {
      List<Integer> items = IntStream.range(0, random.nextInt(2000)).boxed().toList();
      long each = (long) Math.pow(10, random.nextDouble(5, 11));
      var portions = new Portions<>(items);
      List<Integer> sent = new ArrayList<>();
      while (portions.hasNext()) {
        List<Integer> some = portions.next(random.nextInt(1, 20));
        assertThat(some.size() * each).isBetween(each, Math.max(each, 10_000_000_000L));
        portions.took(some.size(), some.size() * each);
        sent.addAll(some);
      }
      assertThat(sent).isEqualTo(items);
    }
  }
}
