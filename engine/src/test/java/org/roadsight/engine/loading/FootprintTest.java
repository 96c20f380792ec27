package org.roadsight.engine.loading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.roadsight.engine.layers.Dimensions;
import org.roadsight.engine.tensor.Backend;
import org.roadsight.engine.tensor.Device;
import org.roadsight.engine.tensor.Precision;

class FootprintTest {
  /** Qwen2.5-VL-7B, whose language model has 7.62 billion weights. */
  private static final Dimensions SEVEN_B = new Dimensions(28, 3584, 18944, 3584, 512, 152_064);

  private static final int TREE = 1100;

  private final Backend bf16 = new Backend(Device.CPU, Precision.BF16, 1);

  @Test
  void weightsIn16BitsTakeTwiceTheirPublishedNumber() {
    assertThat(SEVEN_B.weightBytes(bf16, false)).isCloseTo(15_240_000_000L, withinPercentage(0.1));
  }

  @Test
  void activationsAreKeptOnlyWhereThereIsRoom() {
    assertThat(within(24).planTraining(bf16, TREE).mostTokensKept()).isLessThan(TREE);
    assertThat(within(64).planTraining(bf16, TREE).mostTokensKept()).isGreaterThan(TREE);
  }

  @Test
  void trainingThatFallsBackToLeanWeightsSaysSo() {
    var fp32 = new Backend(Device.CPU, Precision.FP32, 1);
    assumeTrue(fp32.lean().bytesPerWeight(true) == Short.BYTES, "needs Linux and AVX2");

    assertThat(within(128).planTraining(fp32, TREE).backend()).hasToString("cpu, fp32");
    assertThat(within(28).planTraining(fp32, TREE).backend())
        .hasToString("cpu, fp32 on 16-bit weights");
  }

  @Test
  void modelThatWillNotFitIsRefusedWithAdvice() {
    assertThatThrownBy(() -> within(16).planTraining(bf16, TREE))
        .hasMessageContainingAll("Training this model needs about", "there are 16.0", "smaller");
    assertThatThrownBy(() -> within(24).planTraining(bf16, 10 * TREE))
        .hasMessageContaining("Lower --max-pixels");
    assertThatThrownBy(() -> within(24).checkAnswering(new Backend(Device.CPU, Precision.FP32, 1)))
        .hasMessageContaining("--precision auto");
    assertThatCode(() -> within(24).checkAnswering(bf16)).doesNotThrowAnyException();
  }

  /** LLaVA-1.5-7B needs 19.5 GB in bf16, and a token's keys and values take a megabyte. */
  @Test
  void batchPromisesNoMoreAnswersThanTheMemoryHolds() {
    var llava = new Dimensions(32, 4096, 11008, 4096, 4096, 32_064);

    assertThat(new Footprint(llava, 324_000_000, 24_000_000_000L).roomForAnswers(bf16))
        .isBetween(2000, 4500);
    assertThat(within(64).roomForAnswers(bf16)).isEqualTo(32_768);
  }

  @Test
  void environmentOverridesTheMachinesMemory() {
    assertThat(MachineMemory.bytes(Map.of())).isPositive();
    assertThat(MachineMemory.bytes(Map.of(MachineMemory.VARIABLE, "1.5"))).isEqualTo(1_500_000_000);
  }

  @ParameterizedTest
  @ValueSource(strings = {"20GB", "0", "-1", "NaN"})
  void memoryThatIsNoPositiveNumberIsRefused(String given) {
    assertThatThrownBy(() -> MachineMemory.bytes(Map.of(MachineMemory.VARIABLE, given)))
        .hasMessageContaining("Give a number of gigabytes");
  }

  private static Footprint within(int gigabytes) {
    return new Footprint(SEVEN_B, 677_000_000, gigabytes * 1_000_000_000L);
  }
}
