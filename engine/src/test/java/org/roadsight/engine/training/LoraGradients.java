package org.roadsight.engine.training;

import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.roadsight.engine.checkpoint.Adapter;
import org.roadsight.engine.checkpoint.AdapterFolder;
import org.roadsight.engine.layers.Parameters;
import org.roadsight.engine.loading.BaseModel;
import org.roadsight.engine.tensor.Gradients;
import org.roadsight.engine.tensor.Memory;
import org.roadsight.engine.tensor.Scope;
import org.roadsight.engine.training.Hyperparameters.Weighting;

/** The gradient of a batch at an adapter, by the names of its tensors. */
public record LoraGradients(BaseModel model, AdapterFolder folder, int mostTokensKept) {
  public SortedMap<String, float[]> of(List<Example> batch, Weighting weighting) {
    SortedMap<String, float[]> gradients = new TreeMap<>();
    try (Memory memory = new Memory()) {
      Scope.run(
          () -> {
            Adapter adapter =
                folder
                    .read(model.weights(), model.family().adaptedModules(), model.backend())
                    .trainable(memory);
            Parameters parameters =
                Parameters.forTraining(
                    model.weights(), adapter, model.backend(), memory, mostTokensKept);
            var loss = new Loss(model, parameters, weighting);
            loss.accumulate(batch, loss.tokens(batch));
            adapter
                .tensors()
                .forEach((name, tensor) -> gradients.put(name, Gradients.take(tensor).floats()));
          });
    }
    return gradients;
  }
}
