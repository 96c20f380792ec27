package org.roadsight.engine.checkpoint;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.roadsight.core.AtomicFiles;
import org.roadsight.engine.tensor.ElementType;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Writes a safetensors file, and holds only one tensor at a time. */
final class TensorFile {
  static final String METADATA = "__metadata__";
  private static final int FLOATS_AT_ONCE = 1 << 16;

  /** Writes the values of one tensor. */
  interface Values {
    void writeTo(FileOutputStream out) throws IOException;
  }

  record Slot(String name, ElementType type, List<Long> shape, Values values) {
    static Slot ofFloats(String name, long[] shape, Supplier<float[]> values) {
      return new Slot(
          name,
          ElementType.F32,
          Arrays.stream(shape).boxed().toList(),
          out -> write(values.get(), out));
    }

    long bytes() {
      return shape.stream().reduce((long) type.bytes(), Math::multiplyExact);
    }
  }

  private TensorFile() {}

  static void write(Path file, List<Slot> slots, Map<String, String> notes) {
    ObjectNode header = JsonMapper.shared().createObjectNode();
    ObjectNode metadata = header.putObject(METADATA);
    notes.forEach(metadata::put);
    metadata.put("format", "pt");
    long end = 0;
    for (Slot slot : slots) {
      ObjectNode entry = header.putObject(slot.name()).put("dtype", slot.type().name());
      slot.shape().forEach(entry.putArray("shape")::add);
      entry.putArray("data_offsets").add(end).add(end + slot.bytes());
      end += slot.bytes();
    }
    byte[] json = JsonMapper.shared().writeValueAsBytes(header);
    byte[] aligned = Arrays.copyOf(json, Math.ceilDiv(json.length, Long.BYTES) * Long.BYTES);
    Arrays.fill(aligned, json.length, aligned.length, (byte) ' ');
    AtomicFiles.write(
        file,
        draft -> {
          try (var out = new FileOutputStream(draft.toFile())) {
            out.write(
                ByteBuffer.allocate(Long.BYTES)
                    .order(LITTLE_ENDIAN)
                    .putLong(aligned.length)
                    .array());
            out.write(aligned);
            for (Slot slot : slots) {
              slot.values().writeTo(out);
            }
            Checksum.fillIn(draft);
            out.getFD().sync(); // or a power cut could leave an empty file in place of the last
          }
        });
  }

  private static void write(float[] values, FileOutputStream out) throws IOException {
    byte[] bytes = new byte[Math.min(values.length, FLOATS_AT_ONCE) * Float.BYTES];
    for (int start = 0; start < values.length; start += FLOATS_AT_ONCE) {
      int count = Math.min(FLOATS_AT_ONCE, values.length - start);
      ByteBuffer.wrap(bytes).order(LITTLE_ENDIAN).asFloatBuffer().put(values, start, count);
      out.write(bytes, 0, count * Float.BYTES);
    }
  }
}
