package org.roadsight.engine.training;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.RoadsightException;
import org.roadsight.engine.checkpoint.Adapter;
import org.roadsight.engine.checkpoint.AdapterFolder;
import org.roadsight.engine.checkpoint.Safetensors;
import org.roadsight.engine.layers.Parameters;
import org.roadsight.engine.loading.BaseModel;
import org.roadsight.engine.tensor.Memory;
import org.roadsight.engine.tensor.ProcessGroup;
import org.roadsight.engine.tensor.Scope;
import org.roadsight.engine.tensor.Tensor;
import org.roadsight.engine.tensor.Torch;
import tools.jackson.databind.json.JsonMapper;

/**
 * Trains an adapter on a base model, a step at a time. Restored from a checkpoint and given the
 * same batches, it ends with the same weights as if it had never stopped.
 */
public final class Trainer implements AutoCloseable {
  private static final String LOSSES = "losses";
  private static final int STEPS_PER_RELEASE = 48;

  private final BaseModel model;
  private final Hyperparameters settings;
  private final Memory memory = new Memory();
  private final @Nullable Adapter merged;
  private final Adapter adapter;
  private final Loss loss;
  private final AdamW optimiser;
  private final List<Double> training = new ArrayList<>();
  private final SortedMap<Integer, Double> validation = new TreeMap<>();

  private ProcessGroup group = ProcessGroup.ALONE;
  private boolean hasGradient;

  public static Trainer fresh(BaseModel model, Hyperparameters settings, long seed) {
    return after(null, model, settings, seed);
  }

  /** Starts a new adapter on the model as an earlier one, if any, has changed it. */
  public static Trainer after(
      @Nullable AdapterFolder earlier, BaseModel model, Hyperparameters settings, long seed) {
    return new Trainer(
        model,
        settings,
        earlier,
        () ->
            Adapter.fresh(
                model.weights(),
                model.family().adaptedModules(),
                settings.rank(),
                settings.alpha(),
                seed,
                model.backend()));
  }

  Trainer(
      BaseModel model,
      Hyperparameters settings,
      @Nullable AdapterFolder earlier,
      Supplier<Adapter> start) {
    this.model = model;
    this.settings = settings;
    merged = earlier == null ? null : Scope.value(() -> read(earlier).kept(memory));
    adapter = Scope.value(() -> start.get().trainable(memory));
    Parameters parameters = model.forTraining(adapter, memory);
    loss =
        new Loss(
            model, merged == null ? parameters : parameters.merging(merged), settings.weighting());
    optimiser =
        Scope.value(
            () ->
                new AdamW(
                    List.copyOf(adapter.tensors().values()),
                    settings.weightDecay(),
                    settings.maxGradientNorm(),
                    model.backend(),
                    memory));
  }

  /** From now on, a step's tokens, loss and gradient are sums over the group's trainers. */
  public void join(ProcessGroup others) {
    group = others;
  }

  public int stepsTaken() {
    return training.size();
  }

  public Losses losses() {
    return new Losses(List.copyOf(training), new TreeMap<>(validation));
  }

  /** Takes the next step of a run that has {@code steps} in all. */
  public void step(List<Example> batch, int steps) {
    update(differentiate(batch, tokens(batch)), steps);
  }

  /** The tokens of the answers, each counted by its weight. A step's loss is a mean over these. */
  public double tokens(List<Example> examples) {
    return group.sum(loss.tokens(examples));
  }

  /**
   * Collects the gradient of part of a step that has so many {@link #tokens} in all, and returns
   * that part of its loss. The parts add up to the whole, however the examples are shared out.
   */
  public double differentiate(List<Example> part, double tokens) {
    hasGradient |= !part.isEmpty();
    return finite(group.sum(loss.accumulate(part, tokens)));
  }

  /** Ends the step, which had this loss, by moving the weights against the collected gradient. */
  public void update(double value, int steps) {
    double rate = settings.rate(stepsTaken(), steps);
    if (!Scope.value(() -> optimiser.step(takeGradient(), rate, stepsTaken() + 1))) {
      throw notFinite();
    }
    training.add(value);
    if (stepsTaken() % STEPS_PER_RELEASE == 0) {
      Torch.releaseFreedMemory();
    }
  }

  /** The loss of the weights as they are. Nothing is learnt. */
  public double measure(List<Example> examples) {
    return finite(loss.measure(examples));
  }

  /** Measures the loss on held-out examples, and remembers it. */
  public double validate(List<Example> heldOut) {
    return validation.computeIfAbsent(stepsTaken(), _ -> measure(heldOut));
  }

  /** Does the work of a step and learns nothing from it, so that it can be timed. */
  public void rehearse(List<Example> batch) {
    differentiate(batch, tokens(batch));
    Scope.run(this::takeGradient);
  }

  /** Writes one adapter over the pretrained model, which includes the one that was merged. */
  public void writeAdapter(AdapterFolder folder, String baseModel) {
    Scope.run(() -> folder.write(merged == null ? adapter : merged.plus(adapter), baseModel));
  }

  /** Saves the state after the last whole step in one file, which is whole or absent. */
  public void checkpoint(Path file) {
    String losses = JsonMapper.shared().writeValueAsString(losses());
    Scope.run(() -> Safetensors.write(file, state(), Map.of(LOSSES, losses)));
  }

  /** For a trainer that has done nothing yet. */
  public void restore(Path file) {
    Safetensors saved = new Safetensors(file);
    saved.readInto(state(), model.backend());
    Losses losses = JsonMapper.shared().readValue(saved.note(LOSSES), Losses.class);
    training.addAll(losses.training());
    validation.putAll(losses.validation());
  }

  @Override
  public void close() {
    memory.close();
    Torch.releaseFreedMemory();
  }

  private Tensor takeGradient() {
    Tensor gradient =
        hasGradient ? optimiser.takeGradient() : model.backend().zeros(optimiser.size());
    hasGradient = false;
    group.addUp(gradient);
    return gradient;
  }

  private Adapter read(AdapterFolder folder) {
    return folder.read(model.weights(), model.family().adaptedModules(), model.backend());
  }

  private double finite(double value) {
    if (!Double.isFinite(value)) {
      throw notFinite();
    }
    return value;
  }

  private RoadsightException notFinite() {
    return new RoadsightException(
        "The loss is not finite after %d steps, so training stops and the last good checkpoint stays. Lower learning_rate, or give --precision fp32."
            .formatted(stepsTaken()));
  }

  private Map<String, Tensor> state() {
    Map<String, Tensor> state = new TreeMap<>(adapter.tensors());
    state.putAll(optimiser.state());
    return state;
  }
}
