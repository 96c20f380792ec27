package org.roadsight.engine.kernels;

import static java.lang.Math.fma;

/** The loops that several kernels need. */
final class Floats {
  private static final float FURTHEST = 32;

  private Floats() {}

  /**
   * Replaces each x by exp(-|x|), to within 1e-7, and by exactly 0 past 20. The JIT cannot
   * vectorise Math.exp. This takes exp - 1 of a 32nd of x by its series, and doubles that argument.
   */
  static void decay(float[] values, int length) {
    for (int i = 0; i < length; i++) {
      float x = Math.min(Math.abs(values[i]), FURTHEST) * (-1 / FURTHEST);
      values[i] = fma(fma(fma(fma(x, 1 / 120f, 1 / 24f), x, 1 / 6f), x, 1 / 2f), x * x, x);
    }
    // In one loop, each value's long chain of steps would leave the processor waiting.
    for (int i = 0; i < length; i++) {
      values[i] = 1 + doubled(doubled(doubled(doubled(doubled(values[i])))));
    }
  }

  private static float doubled(float expMinusOne) {
    return fma(expMinusOne, expMinusOne, expMinusOne + expMinusOne);
  }

  static void sigmoid(float[] x, float[] result, int length) {
    System.arraycopy(x, 0, result, 0, length);
    decay(result, length);
    for (int i = 0; i < length; i++) {
      result[i] = fma(Math.signum(x[i]), 1 / (1 + result[i]) - 0.5f, 0.5f);
    }
  }

  static void add(float[] values, float[] others, int length) {
    for (int i = 0; i < length; i++) {
      values[i] += others[i];
    }
  }

  static void multiply(float[] values, float[] factors, int length) {
    for (int i = 0; i < length; i++) {
      values[i] *= factors[i];
    }
  }

  /** The JIT may not reorder a sum, so this keeps eight going. */
  static float sum(float[] values, int from, int end) {
    float a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0;
    int i = from;
    for (; i < end - 7; i += 8) {
      a += values[i];
      b += values[i + 1];
      c += values[i + 2];
      d += values[i + 3];
      e += values[i + 4];
      f += values[i + 5];
      g += values[i + 6];
      h += values[i + 7];
    }
    for (; i < end; i++) {
      a += values[i];
    }
    return a + b + (c + d) + (e + f + (g + h));
  }

  static float dot(float[] left, float[] right, float[] room, int length) {
    for (int i = 0; i < length; i++) {
      room[i] = left[i] * right[i];
    }
    return sum(room, 0, length);
  }
}
