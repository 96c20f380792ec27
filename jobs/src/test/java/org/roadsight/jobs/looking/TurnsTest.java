package org.roadsight.jobs.looking;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.primitives.Ints;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TurnsTest {
  @Test
  void nobodyWaitsLongerThanTheBoundWhateverTheUrgencies() {
    for (int seed = 0; seed < 50; seed++) {
      var random = new Random(seed);
      int cameras = random.nextInt(1, 30);
      double[] urgency = random.doubles(cameras).toArray();
      var turns = new Turns();
      int[] lastServed = new int[cameras];
      IntStream.range(0, cameras).forEach(it -> turns.add("" + it));
      for (int turn = 1; turn <= 500; turn++) {
        urgency[random.nextInt(cameras)] = random.nextInt(3);
        String served = turns.take(it -> urgency[Integer.parseInt(it)]);
        turns.add(served);
        lastServed[Integer.parseInt(served)] = turn;
        assertThat(turn - Ints.min(lastServed))
            .as("seed %d", seed)
            .isLessThan(Turns.ROUND * cameras);
      }
    }
  }
}
