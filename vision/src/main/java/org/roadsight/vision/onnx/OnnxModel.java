package org.roadsight.vision.onnx;

import ai.onnxruntime.OnnxJavaType;
import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OnnxValue;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtLoggingLevel;
import ai.onnxruntime.OrtSession;
import ai.onnxruntime.TensorInfo;
import com.google.common.primitives.Longs;
import java.nio.FloatBuffer;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import org.roadsight.core.RoadsightException;

/**
 * An open ONNX file that takes one picture, for any number of threads. The runtime's library loads
 * with the first of these.
 */
public final class OnnxModel implements AutoCloseable {
  /** RT-DETR's own export scales its boxes by this second input. */
  private static final String BOX_SCALE = "orig_target_sizes";

  private static final int USUAL_SIDE = 640;

  private final Path file;
  private final OrtEnvironment runtime =
      OrtEnvironment.getEnvironment(OrtLoggingLevel.ORT_LOGGING_LEVEL_FATAL);
  private final OrtSession session;
  private final Map<String, String> metadata;
  private final String input;
  private final long[] shape;

  private interface Source {
    OrtSession load(OrtEnvironment runtime, OrtSession.SessionOptions options) throws OrtException;
  }

  /** As it was exported. */
  static OnnxModel open(Path file, int threads) {
    return new OnnxModel(
        file, threads, (runtime, options) -> runtime.createSession(file.toString(), options));
  }

  /**
   * A convolutional network, for pictures of any size, whatever size it was exported for. It runs
   * on the thread that calls it.
   */
  public static OnnxModel openForAnySize(Path file) {
    byte[] graph = Loosening.of(file);
    return new OnnxModel(
        file,
        1,
        (runtime, options) -> {
          // A pattern is one more block of memory for each size of picture.
          options.setMemoryPatternOptimization(false);
          return runtime.createSession(graph, options);
        });
  }

  private OnnxModel(Path file, int threads, Source source) {
    this.file = file;
    try (var options = new OrtSession.SessionOptions()) {
      runtime.setTelemetry(false);
      options.setIntraOpNumThreads(threads);
      // Idle threads that spin would starve libtorch's.
      options.addConfigEntry("session.intra_op.allow_spinning", "0");
      session = source.load(runtime, options);
      metadata = session.getMetadata().getCustomMetadata();
      var inputs = new HashMap<>(session.getInputInfo());
      inputs.remove(BOX_SCALE);
      var pixels = inputs.size() == 1 ? inputs.values().iterator().next() : null;
      if (pixels == null || !(pixels.getInfo() instanceof TensorInfo info) || !takesRgb(info)) {
        session.close();
        throw new RoadsightException(
            file
                + " does not take one picture as float32 [1, 3, height, width]. Export it with a batch of 1 and without half precision.");
      }
      input = pixels.getName();
      shape = new long[] {1, 3, side(info, 2), side(info, 3)};
    } catch (OrtException e) {
      throw failure("is not an ONNX model that can be loaded", e);
    }
  }

  int height() {
    return (int) shape[2];
  }

  int width() {
    return (int) shape[3];
  }

  Map<String, String> metadata() {
    return metadata;
  }

  /** From the three planes of a picture to the outputs by name, in the model's order. */
  SequencedMap<String, Output> run(float[] planes) {
    return run(FloatBuffer.wrap(planes), width(), height());
  }

  /** Likewise for a picture of this size. A direct buffer is not copied. */
  public SequencedMap<String, Output> run(FloatBuffer planes, int width, int height) {
    try (var pixels = OnnxTensor.createTensor(runtime, planes, new long[] {1, 3, height, width});
        var one = OnnxTensor.createTensor(runtime, new long[][] {{1, 1}});
        var result =
            session.run(
                session.getInputNames().contains(BOX_SCALE)
                    ? Map.of(input, pixels, BOX_SCALE, one)
                    : Map.of(input, pixels))) {
      SequencedMap<String, Output> outputs = new LinkedHashMap<>();
      result.forEach(it -> outputs.put(it.getKey(), read(it.getKey(), it.getValue())));
      return outputs;
    } catch (OrtException e) {
      throw failure("fails on a picture of %d by %d".formatted(width, height), e);
    }
  }

  @Override
  public void close() {
    try {
      session.close();
    } catch (OrtException e) {
      throw new IllegalStateException(e);
    }
  }

  private Output read(String name, OnnxValue value) {
    if (!(value instanceof OnnxTensor tensor)
        || !List.of(OnnxJavaType.FLOAT, OnnxJavaType.INT64).contains(tensor.getInfo().type)) {
      throw new RoadsightException(
          "%s: the output %s is neither float32 nor int64. Export it without half precision."
              .formatted(file, name));
    }
    float[] values = new float[Math.toIntExact(tensor.getInfo().getNumElements())];
    if (values.length > 0 && tensor.getInfo().type == OnnxJavaType.FLOAT) {
      tensor.getFloatBuffer().get(values);
    } else if (values.length > 0) {
      var whole = tensor.getLongBuffer();
      for (int i = 0; i < values.length; i++) {
        values[i] = (float) whole.get(i);
      }
    }
    return new Output(Longs.asList(tensor.getInfo().getShape()), values);
  }

  private RoadsightException failure(String what, OrtException cause) {
    return new RoadsightException(
        "%s %s (%s). Export it again.".formatted(file, what, cause.getMessage()), cause);
  }

  /** A negative size is left open. */
  private static boolean takesRgb(TensorInfo info) {
    long[] sizes = info.getShape();
    return info.type == OnnxJavaType.FLOAT
        && sizes.length == 4
        && sizes[0] <= 1
        && (sizes[1] == 3 || sizes[1] < 0);
  }

  private static long side(TensorInfo info, int axis) {
    return info.getShape()[axis] > 0 ? info.getShape()[axis] : USUAL_SIDE;
  }
}
