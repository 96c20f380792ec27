package org.roadsight.engine.tensor;

import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import org.bytedeco.pytorch.LongOptional;
import org.bytedeco.pytorch.Scalar;
import org.bytedeco.pytorch.TensorVector;
import org.bytedeco.pytorch.global.torch;
import org.bytedeco.pytorch.global.torch.ScalarType;
import org.jspecify.annotations.Nullable;
import org.roadsight.engine.kernels.Source;

/**
 * An array of numbers on a device. It lives until the {@link Scope} that made it ends.
 *
 * <p>Methods named as nouns return a new tensor or a view. Those named as commands change this one.
 * Negative axes count from the last.
 */
public final class Tensor {
  private final org.bytedeco.pytorch.Tensor handle;

  /** Values that are written only if something other than a kernel asks for them. */
  private @Nullable Supplier<Source> pending;

  Tensor(org.bytedeco.pytorch.Tensor handle) {
    this.handle = handle;
  }

  public static Tensor concat(List<Tensor> parts, int axis) {
    return parts.size() == 1 ? parts.getFirst() : new Tensor(torch.cat(vector(parts), axis));
  }

  public static Tensor blockDiagonal(List<Tensor> blocks) {
    return blocks.size() == 1 ? blocks.getFirst() : new Tensor(torch.block_diag(vector(blocks)));
  }

  public long[] shape() {
    return handle.shape();
  }

  public int size(int axis) {
    return Math.toIntExact(handle.size(axis));
  }

  /** One of the sizes may be -1, for whatever is left. */
  public Tensor reshape(long... shape) {
    return new Tensor(handle().reshape(shape));
  }

  public Tensor permute(long... axes) {
    return new Tensor(handle().permute(axes));
  }

  public Tensor transpose() {
    return new Tensor(handle().t());
  }

  public List<Tensor> split(int axis, long... sizes) {
    TensorVector parts = handle().split_with_sizes(sizes, axis);
    // The vector only lends its elements.
    return LongStream.range(0, sizes.length)
        .mapToObj(i -> new Tensor(new org.bytedeco.pytorch.Tensor(parts.get(i))))
        .toList();
  }

  /** The entries of the first axis at these indices. */
  public Tensor rows(Tensor indices) {
    return new Tensor(handle().contiguous().index_select(0, indices.handle()));
  }

  /** A copy with the values added to the rows at these indices. */
  public Tensor plusAtRows(Tensor indices, Tensor values) {
    return new Tensor(handle().index_add(0, indices.handle(), values.handle()));
  }

  public Tensor plus(Tensor other) {
    return new Tensor(handle().add(other.handle()));
  }

  public Tensor plus(double number) {
    return new Tensor(handle().add(new Scalar(number)));
  }

  /** This plus the elementwise product of two others, in one pass. */
  public Tensor plusProduct(Tensor left, Tensor right) {
    return new Tensor(handle().addcmul(left.handle(), right.handle()));
  }

  public Tensor minus(Tensor other) {
    return new Tensor(handle().sub(other.handle()));
  }

  /** This plus the matrix product of two others. */
  public Tensor plusMatmul(Tensor left, Tensor right) {
    return new Tensor(handle().addmm(left.handle(), right.handle()));
  }

  public Tensor times(Tensor other) {
    return new Tensor(handle().mul(other.handle()));
  }

  public Tensor times(double number) {
    return new Tensor(handle().mul(new Scalar(number)));
  }

  public Tensor over(Tensor other) {
    return new Tensor(handle().div(other.handle()));
  }

  public Tensor matmul(Tensor other) {
    return new Tensor(handle().matmul(other.handle()));
  }

  public Tensor sqrt() {
    return new Tensor(handle().sqrt());
  }

  public Tensor sum() {
    return new Tensor(handle().sum());
  }

  public Tensor sum(int axis) {
    return new Tensor(handle().sum(axis));
  }

  public Tensor mean(int axis) {
    return new Tensor(handle().mean(axis));
  }

  public Tensor max(int axis) {
    return new Tensor(handle().amax(new long[] {axis}, false));
  }

  public Tensor abs() {
    return new Tensor(handle().abs());
  }

  public Tensor copy() {
    return new Tensor(handle().clone());
  }

  /** The same values in the other's element type. */
  public Tensor like(Tensor other) {
    return new Tensor(handle().to(other.handle().scalar_type()));
  }

  public Tensor toFloat() {
    return pending != null ? this : new Tensor(handle().to(ScalarType.Float));
  }

  public void set(Tensor values) {
    handle().copy_(values.handle());
  }

  public void setRows(Tensor indices, Tensor values) {
    handle().index_copy_(0, indices.handle(), values.handle());
  }

  public void scale(double factor) {
    handle().mul_(new Scalar(factor));
  }

  public void add(Tensor other, double factor) {
    handle().add_(other.handle(), new Scalar(factor));
  }

  /** The value of a tensor that has one element. */
  public double item() {
    return handle().item_double();
  }

  /** All values, last axis fastest. */
  public float[] floats() {
    var host = handle().detach().cpu().to(ScalarType.Float).contiguous();
    float[] values = new float[Math.toIntExact(host.numel())];
    if (values.length > 0) { // An empty tensor has no address.
      host.data_ptr_float().get(values);
    }
    return values;
  }

  /** For each row of a matrix, where its largest value is. */
  public int[] argmax() {
    var host = handle().argmax(new LongOptional(-1), false).cpu();
    long[] columns = new long[size(0)];
    host.data_ptr_long().get(columns);
    return Arrays.stream(columns).mapToInt(Math::toIntExact).toArray();
  }

  org.bytedeco.pytorch.Tensor handle() {
    if (pending != null) {
      takeSource().writeTo(Fused.rows(this));
    }
    return handle;
  }

  /** For asking about the type or the device, not the values. */
  org.bytedeco.pytorch.Tensor header() {
    return handle;
  }

  /** Gives this fresh matrix its values, to be worked out within the current scope. */
  Tensor deferred(Supplier<Source> values) {
    pending = values;
    return this;
  }

  boolean isDeferred() {
    return pending != null;
  }

  Source source() {
    return pending == null ? Source.of(Fused.rows(this)) : pending.get();
  }

  /** For a caller that will overwrite this tensor with what it makes of the source. */
  Source takeSource() {
    Source source = source();
    pending = null;
    return source;
  }

  Tensor retain() {
    handle().retainReference();
    return this;
  }

  void release() {
    handle.releaseReference();
  }

  static TensorVector vector(List<Tensor> tensors) {
    return new TensorVector(
        tensors.stream().map(Tensor::handle).toArray(org.bytedeco.pytorch.Tensor[]::new));
  }
}
