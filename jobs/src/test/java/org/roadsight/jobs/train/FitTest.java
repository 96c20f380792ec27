package org.roadsight.jobs.train;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FitTest {
  @ParameterizedTest
  @CsvSource({
    "960, 1000, 60, 30", // a quarter of the time scores
    "960, 20, 20, 90", // what training cannot use scores too
    "99999, 20, 20, 100",
    "-5, 1000, 1, 4" // one frame of each test camera, however late
  })
  void timeIsDividedBetweenTrainingAndScoring(int seconds, int available, int trained, int scored) {
    assertThat(
            new Fit(available, 100).within(seconds, frames -> 12 * frames, frames -> 8 * frames, 4))
        .isEqualTo(new Fit(trained, scored));
  }
}
