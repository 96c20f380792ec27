package org.roadsight.engine.tensor;

import static com.google.common.base.Preconditions.checkState;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.bytedeco.pytorch.BoolOptional;
import org.bytedeco.pytorch.GradMode;
import org.bytedeco.pytorch.NoGradGuard;
import org.bytedeco.pytorch.TensorVector;
import org.bytedeco.pytorch.global.torch;

/** Automatic differentiation. Only what derives from a trainable tensor is recorded. */
public final class Gradients {
  private Gradients() {}

  /** A tensor over the same values that collects gradients. */
  public static Tensor trainable(Tensor values) {
    var leaf = values.handle().detach();
    leaf.requires_grad_(true);
    return new Tensor(leaf);
  }

  /** The values of a trainable tensor, to be changed in place without being recorded. */
  public static Tensor valuesOf(Tensor trainable) {
    return new Tensor(trainable.handle().detach());
  }

  /** The value of a one-element loss, computed without recording anything. */
  public static double valueWithout(Supplier<Tensor> loss) {
    try (var _ = new NoGradGuard()) {
      return Scope.value(() -> loss.get().item());
    }
  }

  /** Adds the gradient of a one-element loss to what each trainable tensor has collected. */
  public static void accumulate(Tensor loss) {
    loss.handle().backward();
  }

  /**
   * Likewise, given the gradient of the loss at some tensors on the way to it. A trainable one
   * takes its gradient over, which libtorch would copy.
   */
  static void accumulate(List<Tensor> results, List<Tensor> gradients) {
    List<Tensor> inner = new ArrayList<>();
    List<Tensor> innerGradients = new ArrayList<>();
    for (int i = 0; i < results.size(); i++) {
      var result = results.get(i).handle();
      if (result.requires_grad() && result.is_leaf()) {
        collect(result.mutable_grad(), gradients.get(i).handle());
      } else if (result.requires_grad()) {
        inner.add(results.get(i));
        innerGradients.add(gradients.get(i));
      }
    }
    if (!inner.isEmpty()) {
      torch.backward(
          Tensor.vector(inner),
          Tensor.vector(innerGradients),
          new BoolOptional(true),
          false,
          new TensorVector());
    }
  }

  private static void collect(org.bytedeco.pytorch.Tensor sum, org.bytedeco.pytorch.Tensor part) {
    if (sum.defined()) {
      sum.add_(part);
    } else {
      sum.put(part);
    }
  }

  static boolean isRecorded(Tensor tensor) {
    return tensor.header().requires_grad() && GradMode.is_enabled();
  }

  /** Removes and returns what a trainable tensor has collected. */
  public static Tensor take(Tensor trainable) {
    var lent = trainable.handle().mutable_grad();
    checkState(lent.defined(), "no gradient has reached this tensor");
    Tensor gradient = new Tensor(new org.bytedeco.pytorch.Tensor(lent));
    lent.reset();
    return gradient;
  }
}
