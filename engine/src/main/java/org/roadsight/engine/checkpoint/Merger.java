package org.roadsight.engine.checkpoint;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparingInt;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.roadsight.core.AtomicFiles;
import org.roadsight.core.progress.Progress;
import org.roadsight.engine.tensor.Backend;
import org.roadsight.engine.tensor.Scope;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/**
 * Writes a checkpoint's weights with an adapter merged in, under the same names and in the same
 * shards. Changed weights are stored in fp32, since 16 bits would round part of the update away.
 *
 * @param weights those of the checkpoint, under the names by which the adapter knows them
 */
public record Merger(Checkpoint checkpoint, Safetensors weights, Adapter adapter, Backend backend) {
  public void writeTo(Path folder, Progress progress) {
    ObjectNode index = JsonMapper.shared().createObjectNode();
    ObjectNode homes = index.putObject("weight_map");
    long bytes = 0;
    try (var meter = progress.start("Merging weights", adapter.modules().size())) {
      for (String shard : checkpoint.weightFiles()) {
        var stored = new Safetensors(checkpoint.folder().resolve(shard));
        // The widest type comes first, so that every tensor is aligned.
        List<TensorFile.Slot> slots =
            stored.names().stream()
                .map(name -> slot(stored, name, meter))
                .sorted(comparingInt(slot -> -slot.type().bytes()))
                .toList();
        TensorFile.write(folder.resolve(shard), slots, Map.of());
        slots.forEach(slot -> homes.put(slot.name(), shard));
        bytes += slots.stream().mapToLong(TensorFile.Slot::bytes).sum();
      }
    }
    if (!checkpoint.weightFiles().equals(List.of(Checkpoint.WEIGHTS))) {
      index.putObject("metadata").put("total_size", bytes);
      AtomicFiles.write(folder.resolve(Checkpoint.INDEX), index.toPrettyString().getBytes(UTF_8));
    }
  }

  private TensorFile.Slot slot(Safetensors shard, String name, Progress.Meter meter) {
    String module = weights.currentName(name).replaceFirst("\\.weight$", "");
    if (!adapter.modules().containsKey(module)) {
      return shard.slot(name);
    }
    return TensorFile.Slot.ofFloats(
        name,
        shard.shape(name),
        () -> {
          meter.advance(1);
          return Scope.value(() -> adapter.merged(module, shard.read(name, backend)).floats());
        });
  }
}
