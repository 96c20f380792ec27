package org.roadsight.engine.checkpoint;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SequencedMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.roadsight.engine.tensor.Backend;
import org.roadsight.engine.tensor.Gradients;
import org.roadsight.engine.tensor.Memory;
import org.roadsight.engine.tensor.Tensor;

/**
 * LoRA: for each adapted module, an update of its weight by {@code alpha / rank * up * down}.
 *
 * @param targets matches the names of the adapted modules
 */
public record Adapter(
    int rank, double alpha, Pattern targets, SequencedMap<String, Update> modules) {
  static final String PREFIX = "base_model.model.";
  private static final String WEIGHT = ".weight";

  /** Down is [rank, in] and up is [out, rank]: PEFT's A and B. */
  public record Update(Tensor down, Tensor up) {}

  /** An adapter that changes nothing yet, started as PEFT starts one. */
  public static Adapter fresh(
      Safetensors base, Pattern targets, int rank, double alpha, long seed, Backend backend) {
    Random random = new Random(seed);
    SequencedMap<String, Update> modules = new TreeMap<>();
    adaptable(base, targets)
        .forEach(
            (module, shape) -> {
              float bound = (float) (1 / Math.sqrt((double) shape[1]));
              float[] down = new float[rank * (int) shape[1]];
              for (int i = 0; i < down.length; i++) {
                down[i] = random.nextFloat(-bound, bound);
              }
              modules.put(
                  module,
                  new Update(backend.floats(down, rank, -1), backend.zeros(shape[0], rank)));
            });
    return new Adapter(rank, alpha, targets, modules);
  }

  /** The shapes [out, in] of the base model's modules that match. */
  static Map<String, long[]> adaptable(Safetensors base, Pattern targets) {
    Map<String, long[]> shapes = new TreeMap<>();
    for (String name : base.names()) {
      String module = name.substring(0, Math.max(0, name.length() - WEIGHT.length()));
      if (name.endsWith(WEIGHT)
          && base.shape(name).length == 2
          && targets.matcher(module).matches()) {
        shapes.put(module, base.shape(name));
      }
    }
    return shapes;
  }

  public double scale() {
    return alpha / rank;
  }

  /** The weight of an adapted module with its update, in fp32. */
  public Tensor merged(String module, Tensor weight) {
    Update update = requireNonNull(modules.get(module));
    return weight.toFloat().plusMatmul(update.up().times(scale()), update.down());
  }

  /** The same values, collecting gradients and living as long as the memory. */
  public Adapter trainable(Memory memory) {
    return mapped(factor -> memory.keep(Gradients.trainable(factor)));
  }

  /** The same, living as long as the memory. */
  public Adapter kept(Memory memory) {
    return mapped(memory::keep);
  }

  /**
   * One adapter that makes the updates of both, which adapt the same modules. Its rank is the sum
   * of theirs.
   */
  public Adapter plus(Adapter other) {
    SequencedMap<String, Update> stacked = new TreeMap<>();
    modules.forEach(
        (module, first) -> {
          Update second = requireNonNull(other.modules.get(module));
          stacked.put(
              module,
              new Update(
                  Tensor.concat(List.of(first.down(), second.down()), 0),
                  Tensor.concat(
                      List.of(first.up().times(scale()), second.up().times(other.scale())), 1)));
        });
    return new Adapter(rank + other.rank, rank + other.rank, targets, stacked);
  }

  private Adapter mapped(UnaryOperator<Tensor> change) {
    SequencedMap<String, Update> changed = new TreeMap<>();
    modules.forEach(
        (module, update) ->
            changed.put(
                module, new Update(change.apply(update.down()), change.apply(update.up()))));
    return new Adapter(rank, alpha, targets, changed);
  }

  /** Every tensor, under the name that PEFT gives it. */
  public SequencedMap<String, Tensor> tensors() {
    SequencedMap<String, Tensor> tensors = new LinkedHashMap<>();
    modules.forEach(
        (module, update) -> {
          tensors.put(downName(module), update.down());
          tensors.put(upName(module), update.up());
        });
    return tensors;
  }

  static String downName(String module) {
    return PREFIX + module + ".lora_A.weight";
  }

  static String upName(String module) {
    return PREFIX + module + ".lora_B.weight";
  }
}
