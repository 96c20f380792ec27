package org.roadsight.engine.tensor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CpuTest {
  @Test
  void kernelsNeedFmaAsWellAsAvx2() {
    assertThat(Cpu.of(List.of("avx2", "fma"), Map.of()).runsKernels()).isTrue();
    assertThat(Cpu.of(List.of("avx2"), Map.of()).runsKernels()).isFalse();
  }

  @ParameterizedTest
  @CsvSource({
    "ATEN_CPU_CAPABILITY, avx2, false",
    "ONEDNN_MAX_CPU_ISA, AVX2, false",
    "DNNL_MAX_CPU_ISA, AVX512_CORE, false",
    "ONEDNN_MAX_CPU_ISA, AVX512_CORE_AMX, true"
  })
  void instructionsCountOnlyIfOneDnnMayUseThem(String variable, String most, boolean usable) {
    List<String> flags = List.of("avx2", "fma", "avx512_vnni", "avx512_bf16", "amx_bf16");

    assertThat(Cpu.of(flags, Map.of(variable, most)))
        .isEqualTo(new Cpu(true, usable, usable, usable));
  }

  @ParameterizedTest
  @CsvSource({
    "sse4_2, FP32",
    "avx2 fma, INT8",
    "avx2 fma avx512_vnni avx512_bf16, INT8",
    "avx2 fma avx512_vnni avx512_bf16 amx_bf16, BF16"
  })
  void autoTakesTheFastestProducts(String flags, Precision expected) {
    assertThat(Cpu.of(List.of(flags.split(" ")), Map.of()).fastest()).isEqualTo(expected);
  }
}
