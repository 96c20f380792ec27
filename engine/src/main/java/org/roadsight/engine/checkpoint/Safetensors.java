package org.roadsight.engine.checkpoint;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.channels.FileChannel.MapMode.READ_ONLY;

import com.google.common.collect.ImmutableMap;
import com.google.common.io.ByteStreams;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.foreign.Arena;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.roadsight.core.RoadsightException;
import org.roadsight.engine.tensor.Backend;
import org.roadsight.engine.tensor.ElementType;
import org.roadsight.engine.tensor.Gradients;
import org.roadsight.engine.tensor.Scope;
import org.roadsight.engine.tensor.Tensor;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * Named tensors in a file or in shards. Opening checks every extent, so that a damaged file cannot
 * crash a read, and the {@link Checksum} of a file that has one.
 */
public final class Safetensors {
  private static final int MAX_HEADER_BYTES = 100 << 20;

  private final List<Path> files;
  private final UnaryOperator<String> currentName;
  private final Map<String, Entry> entries = new LinkedHashMap<>();
  private final Map<String, String> notes = new HashMap<>();

  private record Entry(Path file, ElementType type, List<Long> shape, long start, long bytes) {}

  public Safetensors(Path file) {
    this(List.of(file), UnaryOperator.identity());
  }

  /** The tensors of all shards, under the names that the function gives the stored ones. */
  Safetensors(List<Path> files, UnaryOperator<String> currentName) {
    this.files = files;
    this.currentName = currentName;
    files.forEach(this::readHeader);
  }

  private void readHeader(Path file) {
    try (FileChannel channel = FileChannel.open(file)) {
      long headerBytes = read(channel, 0, Long.BYTES).getLong(0);
      if (headerBytes < 2
          || headerBytes > Math.min(MAX_HEADER_BYTES, channel.size() - Long.BYTES)) {
        throw damaged(file, "it has no header");
      }
      if (Checksum.fails(file)) {
        throw damaged(file, "it does not match its checksum");
      }
      JsonNode header =
          JsonMapper.shared().readTree(read(channel, Long.BYTES, (int) headerBytes).array());
      header.path(TensorFile.METADATA).forEachEntry((key, note) -> notes.put(key, note.asString()));
      for (var field : header.properties()) {
        String name = field.getKey();
        // Whole numbers are no weights, but counters such as a batch norm's.
        if (!name.equals(TensorFile.METADATA)
            && !field.getValue().path("dtype").asString().equals("I64")) {
          Entry entry =
              entry(file, name, field.getValue(), Long.BYTES + headerBytes, channel.size());
          if (entries.put(currentName(name), entry) != null) {
            throw damaged(file, "it holds " + currentName(name) + " a second time");
          }
        }
      }
    } catch (JacksonException | ArithmeticException e) {
      throw damaged(file, "its header cannot be read");
    } catch (IOException e) {
      throw new RoadsightException(file + " is missing or cannot be read.", e);
    }
  }

  /** Writes the tensors in fp32. */
  public static void write(Path file, Map<String, Tensor> tensors) {
    write(file, tensors, Map.of());
  }

  /** Writes the tensors in fp32, with texts that {@link #note} reads back. */
  public static void write(Path file, Map<String, Tensor> tensors, Map<String, String> notes) {
    TensorFile.write(
        file,
        tensors.entrySet().stream()
            .map(
                it ->
                    TensorFile.Slot.ofFloats(
                        it.getKey(), it.getValue().shape(), it.getValue()::floats))
            .toList(),
        ImmutableMap.<String, String>builder()
            .put(Checksum.KEY, Checksum.BLANK)
            .putAll(notes)
            .buildOrThrow());
  }

  /** A tensor as it is stored, to be copied into another file. */
  TensorFile.Slot slot(String name) {
    Entry entry = entry(name);
    return new TensorFile.Slot(
        name,
        entry.type(),
        entry.shape(),
        out -> {
          try (var in = Files.newInputStream(entry.file())) {
            in.skipNBytes(entry.start());
            ByteStreams.limit(in, entry.bytes()).transferTo(out);
          }
        });
  }

  public String note(String key) {
    String note = notes.get(key);
    if (note == null) {
      throw lacking("its " + key);
    }
    return note;
  }

  /** The name here of a tensor or module, however the version of transformers that saved it did. */
  String currentName(String stored) {
    return currentName.apply(stored);
  }

  public Set<String> names() {
    return entries.keySet();
  }

  public long[] shape(String name) {
    return entry(name).shape().stream().mapToLong(Long::longValue).toArray();
  }

  /** A copy in the stored type. The file is mapped only meanwhile, so it adds no lasting memory. */
  public Tensor read(String name, Backend backend) {
    Entry entry = entry(name);
    try (Arena arena = Arena.ofConfined();
        FileChannel channel = FileChannel.open(entry.file())) {
      return backend.copyOf(
          channel.map(READ_ONLY, entry.start(), entry.bytes(), arena), entry.type(), shape(name));
    } catch (IOException e) {
      throw new UncheckedIOException("Could not read " + entry.file() + ": " + e.getMessage(), e);
    }
  }

  /** Overwrites each tensor with the one of its name. */
  public void readInto(Map<String, Tensor> tensors, Backend backend) {
    tensors.forEach(
        (name, tensor) -> Scope.run(() -> Gradients.valuesOf(tensor).set(read(name, backend))));
  }

  private Entry entry(String name) {
    Entry entry = entries.get(name);
    if (entry == null) {
      throw lacking("the tensor " + name);
    }
    return entry;
  }

  private static Entry entry(
      Path file, String name, JsonNode node, long dataStart, long fileBytes) {
    String stored = node.path("dtype").asString();
    ElementType type =
        Arrays.stream(ElementType.values())
            .filter(known -> known.name().equals(stored))
            .findFirst()
            .orElseThrow(
                () ->
                    new RoadsightException(
                        "%s stores %s as %s. Use weights in fp32, fp16 or bf16."
                            .formatted(file, name, stored)));
    List<Long> shape = node.path("shape").valueStream().map(JsonNode::asLong).toList();
    long start = node.path("data_offsets").path(0).asLong(-1);
    long end = node.path("data_offsets").path(1).asLong(-1);
    long bytes = shape.stream().reduce((long) type.bytes(), Math::multiplyExact);
    if (shape.stream().anyMatch(size -> size < 0)
        || start < 0
        || end < start
        || end - start != bytes) {
      throw damaged(file, "the extent of " + name + " does not fit its shape");
    }
    if (end > fileBytes - dataStart) {
      throw damaged(file, "it ends before the tensor " + name);
    }
    return new Entry(file, type, shape, dataStart + start, bytes);
  }

  private RoadsightException lacking(String what) {
    Path first = files.getFirst();
    return damaged(
        files.size() == 1 ? first : first.resolveSibling("*.safetensors"), "it lacks " + what);
  }

  private static RoadsightException damaged(Path file, String cause) {
    return new RoadsightException(
        "%s is damaged: %s. Delete it, then fetch or make it again.".formatted(file, cause));
  }

  private static ByteBuffer read(FileChannel channel, long position, int bytes) throws IOException {
    ByteBuffer buffer = ByteBuffer.allocate(bytes).order(LITTLE_ENDIAN);
    channel.read(buffer, position);
    return buffer;
  }
}
