package org.roadsight.engine.layers;

import static com.google.common.base.Preconditions.checkState;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.RoadsightException;
import org.roadsight.engine.checkpoint.Adapter;
import org.roadsight.engine.checkpoint.Adapter.Update;
import org.roadsight.engine.checkpoint.Safetensors;
import org.roadsight.engine.tensor.AdaptableMatrix;
import org.roadsight.engine.tensor.Backend;
import org.roadsight.engine.tensor.Functions;
import org.roadsight.engine.tensor.Matrix;
import org.roadsight.engine.tensor.Memory;
import org.roadsight.engine.tensor.Scope;
import org.roadsight.engine.tensor.Tensor;
import org.roadsight.engine.tensor.Updates;

/**
 * Makes layers from a checkpoint's named weights. This is the one place where answering and
 * training differ: for answering an adapter is merged into packed weights, and for training it runs
 * beside frozen ones.
 */
public final class Parameters {
  private final Safetensors weights;
  private final Backend backend;
  private final Memory memory;
  private final @Nullable Adapter merged;
  private final @Nullable Adapter trained;
  private final int mostTokensKept;

  private Parameters(
      Safetensors weights,
      Backend backend,
      Memory memory,
      @Nullable Adapter merged,
      @Nullable Adapter trained,
      int mostTokensKept) {
    this.weights = weights;
    this.backend = backend;
    this.memory = memory;
    this.merged = merged;
    this.trained = trained;
    this.mostTokensKept = mostTokensKept;
  }

  public static Parameters forAnswering(
      Safetensors weights, @Nullable Adapter adapter, Backend backend, Memory memory) {
    return new Parameters(weights, backend, memory, adapter, null, Integer.MAX_VALUE);
  }

  /** A tree of more tokens than are kept is computed again on the way back. */
  public static Parameters forTraining(
      Safetensors weights, Adapter adapter, Backend backend, Memory memory, int mostTokensKept) {
    return new Parameters(weights, backend, memory, null, adapter, mostTokensKept);
  }

  /** For modules that must not have 8 bits: see {@link Backend#fine}. */
  public Parameters fine() {
    return new Parameters(weights, backend.fine(), memory, merged, trained, mostTokensKept);
  }

  /** With the weights as an earlier adapter has changed them. */
  public Parameters merging(Adapter earlier) {
    return new Parameters(weights, backend, memory, earlier, trained, mostTokensKept);
  }

  public Backend backend() {
    return backend;
  }

  public boolean has(String module) {
    return weights.names().contains(module + ".weight");
  }

  int mostTokensKept() {
    return mostTokensKept;
  }

  int outputs(String module) {
    return Math.toIntExact(weights.shape(module + ".weight")[0]);
  }

  /** A module's weight in the type in which it is stored, for looking up rows. */
  public Tensor table(String module) {
    return Scope.value(() -> memory.keep(weights.read(module + ".weight", backend)));
  }

  public Layer rmsNorm(String module, double epsilon) {
    Tensor gain = vector(module + ".weight");
    return x -> Functions.rmsNorm(x, gain, epsilon);
  }

  public Layer layerNorm(String module, double epsilon) {
    Tensor gain = vector(module + ".weight");
    Tensor bias = vector(module + ".bias");
    return x -> Functions.layerNorm(x, gain, bias, epsilon);
  }

  /**
   * Modules that read the same input, as one product with their outputs side by side. A convolution
   * over whole patches is such a module too.
   */
  public Layer linear(String... modules) {
    List<String> names = List.of(modules);
    if (trained == null) {
      return matrix(names, backend::fastest)::apply;
    }
    AdaptableMatrix frozen = matrix(names, backend::differentiable);
    List<Update> updates =
        names.stream().map(trained.modules()::get).filter(Objects::nonNull).toList();
    checkState(
        updates.isEmpty() || updates.size() == names.size(), "%s are adapted in part", names);
    var beside =
        new Updates(
            updates.stream().map(Update::down).toList(),
            updates.stream().map(Update::up).toList(),
            trained.scale());
    return updates.isEmpty() ? frozen::apply : x -> frozen.apply(x, beside);
  }

  /** The gradient of logits is a few values among thousands near 0, which 8 bits would lose. */
  public Layer vocabulary(String module) {
    return (trained == null ? this : fine()).linear(module);
  }

  /** A module that no adapter changes, and GELU after it. */
  public Layer linearWithGelu(String module) {
    return matrix(List.of(module), trained == null ? backend::fastest : backend::differentiable)
        ::applyWithGelu;
  }

  /** A module and the activation after it, by the name that transformers gives that. */
  public Layer activated(String module, String activation) {
    return switch (activation) {
      case "gelu_pytorch_tanh" -> linearWithGelu(module);
      case "gelu" -> linear(module).then(Functions::exactGelu);
      case "quick_gelu" -> linear(module).then(x -> x.times(Functions.sigmoid(x.times(1.702))));
      default ->
          throw new RoadsightException(
              "The model sets hidden_act to %s, which roadsight cannot run.".formatted(activation));
    };
  }

  private interface Packing<M extends Matrix> {
    M pack(Tensor weight, @Nullable Tensor bias, Memory memory);
  }

  private <M extends Matrix> M matrix(List<String> modules, Packing<M> packing) {
    return Scope.value(
        () -> {
          Tensor weight = Tensor.concat(modules.stream().map(this::weight).toList(), 0);
          Tensor bias =
              weights.names().contains(modules.getFirst() + ".bias")
                  ? Tensor.concat(
                      modules.stream().map(module -> read(module + ".bias")).toList(), 0)
                  : null;
          return packing.pack(weight, bias, memory);
        });
  }

  private Tensor weight(String module) {
    Tensor stored = weights.read(module + ".weight", backend);
    Tensor weight = stored.reshape(stored.size(0), -1);
    if (merged != null && merged.modules().containsKey(module)) {
      Tensor sum = merged.merged(module, weight);
      return trained == null ? sum : backend.merged(sum);
    }
    return weight;
  }

  /** A tensor of any name, in fp32. */
  public Tensor vector(String name) {
    return Scope.value(() -> memory.keep(read(name)));
  }

  private Tensor read(String name) {
    return weights.read(name, backend).toFloat();
  }
}
