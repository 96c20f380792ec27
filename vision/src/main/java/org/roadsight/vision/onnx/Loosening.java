package org.roadsight.vision.onnx;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Lists;
import com.google.protobuf.ByteString;
import com.google.protobuf.InvalidProtocolBufferException;
import com.google.protobuf.UnknownFieldSet;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.roadsight.core.RoadsightException;

/**
 * Edits an ONNX model in memory, to undo what its exporter fixed without need.
 *
 * <ul>
 *   <li>Sizes are left open. YuNet is published for 640 by 640 pixels, and CenterFace for 32 by 32.
 *   <li>Weights are no longer inputs, which would keep the runtime from fusing and packing them.
 *   <li>Subnormal weights become 0. They change no result, and are very slow to multiply.
 * </ul>
 */
final class Loosening {
  private static final int MAX_MEGABYTES = 512;

  // Field numbers in onnx.proto.
  private static final int MODEL_GRAPH = 7;
  private static final int GRAPH_NODE = 1;
  private static final int GRAPH_INITIALIZER = 5;
  private static final int GRAPH_INPUT = 11;
  private static final int GRAPH_OUTPUT = 12;
  private static final int GRAPH_VALUE_INFO = 13;
  private static final int NODE_ATTRIBUTE = 5;
  private static final int ATTRIBUTE_TENSOR = 5;
  private static final int TENSOR_DATA_TYPE = 2;
  private static final int TENSOR_FLOAT_DATA = 4;
  private static final int TENSOR_NAME = 8;
  private static final int TENSOR_RAW_DATA = 9;
  private static final int VALUE_NAME = 1;
  private static final int VALUE_TYPE = 2;
  private static final int TYPE_TENSOR = 1;
  private static final int TYPE_SHAPE = 2;
  private static final int SHAPE_DIMENSION = 1;
  private static final long FLOAT = 1;

  private record Message(UnknownFieldSet fields) {
    static Message parse(ByteString bytes) {
      try {
        return new Message(UnknownFieldSet.parseFrom(bytes));
      } catch (InvalidProtocolBufferException e) {
        throw new UncheckedIOException(e);
      }
    }

    List<ByteString> all(int field) {
      return fields.getField(field).getLengthDelimitedList();
    }

    Message with(int field, List<ByteString> values) {
      var replacement = UnknownFieldSet.Field.newBuilder();
      values.forEach(replacement::addLengthDelimited);
      return new Message(fields.toBuilder().addField(field, replacement.build()).build());
    }

    /** With each message in this field edited. */
    Message each(int field, UnaryOperator<Message> edit) {
      return with(field, Lists.transform(all(field), it -> edit.apply(parse(it)).bytes()));
    }

    ByteString bytes() {
      return fields.toByteString();
    }
  }

  private Loosening() {}

  static byte[] of(Path file) {
    try {
      if (Files.size(file) > MAX_MEGABYTES << 20) {
        throw new RoadsightException(
            "%s is over the limit of %d MB. Name a smaller model.".formatted(file, MAX_MEGABYTES));
      }
      var model = Message.parse(ByteString.copyFrom(Files.readAllBytes(file)));
      return model.each(MODEL_GRAPH, Loosening::graph).bytes().toByteArray();
    } catch (IOException | UncheckedIOException e) {
      throw new RoadsightException(file + " is no ONNX model, or is damaged or unreadable.", e);
    }
  }

  private static Message graph(Message graph) {
    Set<List<ByteString>> weights =
        graph.all(GRAPH_INITIALIZER).stream()
            .map(it -> Message.parse(it).all(TENSOR_NAME))
            .collect(toSet());
    List<ByteString> inputs =
        graph.all(GRAPH_INPUT).stream()
            .filter(it -> !weights.contains(Message.parse(it).all(VALUE_NAME)))
            .toList();
    return graph
        .with(GRAPH_VALUE_INFO, List.of())
        .with(GRAPH_INPUT, inputs)
        .each(GRAPH_INPUT, Loosening::open)
        .each(GRAPH_OUTPUT, Loosening::open)
        .each(GRAPH_INITIALIZER, Loosening::flushed)
        .each(
            GRAPH_NODE,
            node -> node.each(NODE_ATTRIBUTE, it -> it.each(ATTRIBUTE_TENSOR, Loosening::flushed)));
  }

  /** Keeps the number of axes, and forgets their sizes. */
  private static Message open(Message value) {
    UnaryOperator<Message> shape =
        it -> it.each(SHAPE_DIMENSION, _ -> Message.parse(ByteString.EMPTY));
    return value.each(VALUE_TYPE, type -> type.each(TYPE_TENSOR, it -> it.each(TYPE_SHAPE, shape)));
  }

  private static Message flushed(Message tensor) {
    if (!tensor.fields().getField(TENSOR_DATA_TYPE).getVarintList().contains(FLOAT)) {
      return tensor;
    }
    for (int field : List.of(TENSOR_FLOAT_DATA, TENSOR_RAW_DATA)) {
      if (!tensor.all(field).isEmpty()) {
        return tensor.with(field, Lists.transform(tensor.all(field), Loosening::flushed));
      }
    }
    return tensor;
  }

  private static ByteString flushed(ByteString floats) {
    byte[] bytes = floats.toByteArray();
    FloatBuffer values = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asFloatBuffer();
    for (int i = 0; i < values.limit(); i++) {
      if (Math.abs(values.get(i)) < Float.MIN_NORMAL) {
        values.put(i, 0);
      }
    }
    return ByteString.copyFrom(bytes);
  }
}
