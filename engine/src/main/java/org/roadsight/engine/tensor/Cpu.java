package org.roadsight.engine.tensor;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The instructions that decide which kernel is fastest. Off Linux, none is assumed.
 *
 * @param runsKernels if not, libtorch does the work of the Java kernels
 */
record Cpu(boolean runsKernels, boolean hasVnni, boolean hasBf16, boolean hasAmx) {
  static final Cpu OWN = of(readFlags(), System.getenv());

  static Cpu of(List<String> flags, Map<String, String> environment) {
    // With these switches of libtorch and oneDNN, a newer CPU stands in for an older one.
    boolean held =
        Stream.of("ATEN_CPU_CAPABILITY", "ONEDNN_MAX_CPU_ISA", "DNNL_MAX_CPU_ISA")
            .map(name -> environment.getOrDefault(name, ""))
            .anyMatch(most -> most.matches("(?i)sse41|avx2?|avx512_core"));
    return new Cpu(
        // Some virtual machines have AVX2 without FMA, and Math.fma then works in BigDecimal.
        flags.contains("avx2") && flags.contains("fma"),
        !held && (flags.contains("avx512_vnni") || flags.contains("avx_vnni")),
        !held && flags.contains("avx512_bf16"),
        !held && flags.contains("amx_bf16"));
  }

  /**
   * VNNI multiplies twice as fast as the bf16 instructions beside it. With AMX, bf16 stays, as
   * nobody has measured that rounding the inputs pays there.
   */
  Precision fastest() {
    if (runsKernels && !hasAmx) {
      return Precision.INT8;
    }
    return hasBf16 ? Precision.BF16 : Precision.FP32;
  }

  private static List<String> readFlags() {
    try (Stream<String> lines = Files.lines(Path.of("/proc/cpuinfo"))) {
      return List.of(
          lines.filter(line -> line.startsWith("flags")).findFirst().orElse("").split(" "));
    } catch (IOException notLinux) {
      return List.of();
    }
  }
}
