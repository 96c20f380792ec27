package org.roadsight.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PortionsTest {
  @Test
  void everyItemIsSentOnceAndNoTaskOutlastsAMinuteUnlessOneItemDoes() {
    var random = new Random(0);
    for (int trial = 0; trial < 200; trial++) {
      List<Integer> items = IntStream.range(0, random.nextInt(2000)).boxed().toList();
      long each = (long) Math.pow(10, random.nextDouble(5, 11));
      var portions = new Portions<>(items);
      List<Integer> sent = new ArrayList<>();
      while (portions.hasNext()) {
        List<Integer> some = portions.next(random.nextInt(1, 20));
        assertThat(some.size() * each).isBetween(each, Math.max(each, 60_000_000_000L));
        portions.took(some.size(), some.size() * each);
        sent.addAll(some);
      }
      assertThat(sent).isEqualTo(items);
    }
  }

  @Test
  void costThatEveryTaskPaysOnceIsSharedAmongManyItems() {
    // (60 s - 5 s) / 2.5 s
    assertThat(settledSize(2.5, 5)).isBetween(20, 22);
  }

  @Test
  void quickItemsKeepToTenSeconds() {
    assertThat(settledSize(0.125, 0)).isEqualTo(80);
  }

  private static int settledSize(double secondsEach, double secondsOnce) {
    var portions = new Portions<>(Collections.nCopies(10_000, 0));
    int size = 0;
    for (int task = 0; task < 5; task++) {
      size = portions.next(2).size();
      portions.took(size, (long) (1e9 * (secondsOnce + size * secondsEach)));
    }
    return size;
  }
}
