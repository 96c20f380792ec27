package org.roadsight.engine.tensor;

import org.bytedeco.pytorch.IValue;
import org.jspecify.annotations.Nullable;

/**
 * FBGEMM's fp32 arithmetic on weights stored in fp16. That holds a bf16 checkpoint all but exactly
 * in half the memory, and decoding, which waits on memory, runs twice as fast.
 */
final class HalfMatrix implements Matrix {
  private static final Operator PACK = new Operator("quantized::linear_prepack_fp16");
  private static final Operator MULTIPLY = new Operator("quantized::linear_dynamic_fp16");

  private final IValue packed;

  HalfMatrix(Tensor weight, @Nullable Tensor bias, Memory memory) {
    packed = memory.keep(PACK.call(weight.toFloat(), bias == null ? null : bias.toFloat()));
  }

  @Override
  public Tensor apply(Tensor x) {
    return MULTIPLY.tensor(x.toFloat(), packed);
  }
}
