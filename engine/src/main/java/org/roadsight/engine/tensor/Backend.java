package org.roadsight.engine.tensor;

import static com.google.common.base.Preconditions.checkArgument;

import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.Random;
import org.bytedeco.javacpp.Pointer;
import org.bytedeco.pytorch.DeviceOptional;
import org.bytedeco.pytorch.MemoryFormatOptional;
import org.bytedeco.pytorch.Scalar;
import org.bytedeco.pytorch.TensorOptions;
import org.bytedeco.pytorch.global.torch;
import org.bytedeco.pytorch.global.torch.ScalarType;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.RoadsightException;
import org.roadsight.engine.kernels.Cores;

/** A device and a precision: makes tensors there, and picks the kernel for each weight matrix. */
public final class Backend {
  private final boolean cuda;
  private final Kernel kernel;
  private final boolean lean;
  private final ElementType convolution;

  private enum Kernel {
    FP32("fp32", 4),
    FP16_WEIGHTS("fp32 on fp16 weights", 2),
    BF16("bf16", 2),
    INT8("int8", 1);

    private final String words;
    private final int bytes;

    Kernel(String words, int bytes) {
      this.words = words;
      this.bytes = bytes;
    }
  }

  /** The thread count holds for the whole process. */
  public Backend(Device device, Precision precision, int threads) {
    Torch.load();
    torch.set_num_threads(threads);
    Cores.use(threads);
    cuda = device != Device.CPU && torch.cuda_is_available();
    if (device == Device.CUDA && !cuda) {
      throw new RoadsightException(
          "No CUDA GPU can be reached. Check nvidia-smi and the CUDA libraries that docs/models.md"
              + " lists, or use --device cpu.");
    }
    if (cuda) { // Otherwise convolutions in fp32 keep only 10 bits of each factor.
      torch.globalContext().setAllowTF32CuDNN(false);
    }
    if (precision == Precision.INT8 && !hasKernels()) {
      throw new RoadsightException(
          "int8 runs only under Linux, on an x86 CPU with AVX2 and FMA. Use --precision auto.");
    }
    kernel = kernel(precision);
    lean = false;
    // Convolutions have no 8-bit kernel, so "auto" gives them the next best.
    boolean halved = kernel == Kernel.BF16 || (precision == Precision.AUTO && Cpu.OWN.hasBf16());
    convolution = halved ? ElementType.BF16 : ElementType.F32;
  }

  private Backend(Backend origin, Kernel kernel, boolean lean) {
    cuda = origin.cuda;
    convolution = origin.convolution;
    this.kernel = kernel;
    this.lean = lean;
  }

  /** The backend for the few products that 8 bits would harm most, such as that of pixels. */
  public Backend fine() {
    return new Backend(this, kernel == Kernel.INT8 ? Kernel.FP16_WEIGHTS : kernel, lean);
  }

  /** The backend that trains in the least memory, and more slowly. */
  public Backend lean() {
    return new Backend(this, kernel, hasKernels() && kernel != Kernel.BF16);
  }

  /** What a weight of a 16-bit checkpoint takes, once it is in a matrix. */
  public int bytesPerWeight(boolean training) {
    if (training && lean) {
      return Short.BYTES;
    }
    return training && !trainsPlainly() ? 2 * kernel.bytes : kernel.bytes;
  }

  public boolean hasEightBits() {
    return kernel == Kernel.INT8;
  }

  public boolean isOnCpu() {
    return !cuda;
  }

  /** A matrix for answering. It may refuse an input that needs a gradient. */
  public Matrix fastest(Tensor weight, @Nullable Tensor bias, Memory memory) {
    boolean oneDnn = !cuda && torch.hasMKLDNN();
    return switch (kernel) {
      case FP32 ->
          oneDnn
              ? new PackedMatrix(weight, bias, ElementType.F32, memory)
              : differentiable(weight, bias, memory);
      case BF16 ->
          oneDnn && Cpu.OWN.hasBf16()
              ? new PackedMatrix(dithered(weight), bias, ElementType.BF16, memory)
              : differentiable(dithered(weight), bias, memory);
      case FP16_WEIGHTS -> new HalfMatrix(weight, bias, memory);
      case INT8 -> new Int8Matrix(weight, bias, memory);
    };
  }

  /** A matrix for training, within {@link Tape#differentiate}. */
  public AdaptableMatrix differentiable(Tensor weight, @Nullable Tensor bias, Memory memory) {
    if (lean) {
      return LeanMatrix.of(weight, bias, memory);
    }
    if (trainsPlainly()) {
      return new PlainMatrix(weight, bias, workingType(), memory);
    }
    return new TwoWayMatrix(
        fastest(weight, bias, memory),
        fastest(new Tensor(weight.transpose().handle().contiguous()), null, memory));
  }

  /** A weight with an adapter merged into it, in 16 bits if training holds weights so. */
  public Tensor merged(Tensor weight) {
    return lean || kernel == Kernel.BF16
        ? new Tensor(dithered(weight).handle().to(ScalarType.BFloat16))
        : weight;
  }

  /** The values in the type in which this backend convolves. */
  public Tensor lowered(Tensor values) {
    return new Tensor(values.handle().to(convolution.scalarType()));
  }

  public Tensor floats(float[] values, long... shape) {
    var host = emptyOnHost(values.length, ScalarType.Float);
    host.data_ptr_float().put(values);
    return new Tensor(toDevice(host)).reshape(shape);
  }

  /** Indices of rows or tokens. */
  public Tensor indices(int[] values) {
    var host = emptyOnHost(values.length, ScalarType.Long);
    host.data_ptr_long().put(Arrays.stream(values).asLongStream().toArray());
    return new Tensor(toDevice(host));
  }

  public Tensor zeros(long... shape) {
    return new Tensor(torch.zeros(shape, options(ScalarType.Float)));
  }

  /** Holds arbitrary values, and takes up memory only as it is written. */
  public Tensor uninitialised(long... shape) {
    return new Tensor(torch.empty(shape, options(ScalarType.Float), new MemoryFormatOptional()));
  }

  /** A copy of native or mapped memory, which may go away afterwards. */
  public Tensor copyOf(MemorySegment bytes, ElementType type, long... shape) {
    long elements = Arrays.stream(shape).reduce(1, Math::multiplyExact);
    checkArgument(bytes.byteSize() == elements * type.bytes(), "the bytes do not fit the shape");
    var view = torch.from_blob(new Address(bytes), shape, new TensorOptions(type.scalarType()));
    return new Tensor(cuda ? toDevice(view) : view.clone());
  }

  /** Names the arithmetic, for messages and for the keys of cached results. */
  @Override
  public String toString() {
    return (cuda ? "cuda, " : "cpu, ") + (lean ? "fp32 on 16-bit weights" : kernel.words);
  }

  /**
   * A merged adapter moves many weights by less than half a bf16 step, which plain rounding would
   * undo. Each column therefore rounds at another point between two steps, which on average is
   * fair.
   */
  private Tensor dithered(Tensor weight) {
    var values = weight.handle();
    if (values.scalar_type().intern() != ScalarType.Float) {
      return weight;
    }
    var offsets =
        toDevice(torch.tensor(new Random(0).ints(weight.size(1), -0x7fff, 0x8000).toArray()));
    var bits = values.abs().view(ScalarType.Int).add(offsets).clamp_min(new Scalar(0));
    return new Tensor(bits.view(ScalarType.Float).copysign(values));
  }

  boolean hasKernels() {
    return !cuda && Cpu.OWN.runsKernels();
  }

  private boolean trainsPlainly() {
    return kernel == Kernel.FP32 || kernel == Kernel.BF16;
  }

  private ElementType workingType() {
    return kernel == Kernel.BF16 ? ElementType.BF16 : ElementType.F32;
  }

  private Kernel kernel(Precision precision) {
    return switch (precision) {
      case FP32 -> Kernel.FP32;
      case BF16 -> Kernel.BF16;
      case INT8 -> Kernel.INT8;
      case AUTO -> kernel(cuda ? Precision.BF16 : Cpu.OWN.fastest());
    };
  }

  private static org.bytedeco.pytorch.Tensor emptyOnHost(long length, ScalarType type) {
    return torch.empty(new long[] {length}, new TensorOptions(type), new MemoryFormatOptional());
  }

  private org.bytedeco.pytorch.Tensor toDevice(org.bytedeco.pytorch.Tensor host) {
    return cuda ? host.cuda() : host;
  }

  private TensorOptions options(ScalarType type) {
    var device = new org.bytedeco.pytorch.Device(cuda ? "cuda" : "cpu");
    return new TensorOptions(type).device(new DeviceOptional(device));
  }

  private static final class Address extends Pointer {
    Address(MemorySegment segment) {
      address = segment.address();
    }
  }
}
