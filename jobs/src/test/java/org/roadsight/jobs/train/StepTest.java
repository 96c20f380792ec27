package org.roadsight.jobs.train;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.roadsight.engine.training.Hyperparameters.Weighting;
import org.roadsight.jobs.models.Regimen;
import org.roadsight.jobs.models.Regimen.Unit;
import org.roadsight.jobs.train.Step.Piece;

class StepTest {
  @ParameterizedTest
  @EnumSource
  void eachEpochHasEveryQuestionOnceInFullBatches(Unit unit) {
    var random = new Random(0);
    for (int trial = 0; trial < 100; trial++) {
      List<Integer> counts =
          IntStream.concat(IntStream.of(1), random.ints(random.nextInt(12), 0, 9)).boxed().toList();
      int batch = random.nextInt(1, 8);
      var regimen = new Regimen(2, batch, unit, false, null, 0, 1, 1, 1, 0, 0, 1, Weighting.TOKEN);
      List<Piece> all =
          IntStream.range(0, counts.size()).mapToObj(i -> new Piece(i, 0, counts.get(i))).toList();

      List<Step> steps = Step.all(counts, regimen, trial);

      for (List<Step> epoch : Lists.partition(steps, steps.size() / 2)) {
        assertThat(epoch)
            .flatMap(step -> questions(step.pieces()))
            .containsExactlyInAnyOrderElementsOf(questions(all));
        assertThat(epoch.subList(0, epoch.size() - 1))
            .map(step -> (unit == Unit.FRAMES ? step.pieces() : questions(step.pieces())).size())
            .allMatch(size -> size == batch);
      }
    }
  }

  private static List<String> questions(List<Piece> pieces) {
    return pieces.stream()
        .flatMap(it -> IntStream.range(it.from(), it.to()).mapToObj(i -> it.lesson() + "." + i))
        .toList();
  }
}
