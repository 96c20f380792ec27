package org.roadsight.engine.loading;

import java.util.ArrayList;
import java.util.List;
import org.roadsight.core.hub.Hub;
import org.roadsight.engine.checkpoint.Checkpoint;
import org.roadsight.engine.checkpoint.Tokenizer;

/**
 * Fetches the files that the engine reads. A model that it cannot run is refused before its
 * weights.
 */
public final class Download {
  private final Hub hub;
  private final String model;
  private final List<String> files = new ArrayList<>();

  private Download(Hub hub, String model) {
    this.hub = hub;
    this.model = model;
  }

  public static Checkpoint of(String model, Hub hub) {
    return new Download(hub, model).all();
  }

  private Checkpoint all() {
    var _ = Families.of(add(List.of(Checkpoint.CONFIG)));
    Checkpoint light =
        add(
            List.of(
                Checkpoint.TOKENIZER,
                hub.firstOf(model, Checkpoint.PREPROCESSOR, Checkpoint.PROCESSOR)));
    if (!light.hasWeights()) {
      hub.complete(model, light.folder(), Checkpoint.TEMPLATES);
      try (Tokenizer tokenizer = light.tokenizer()) {
        var _ = Families.of(light).apply(tokenizer);
      }
    }
    Checkpoint listed = add(List.of(hub.firstOf(model, Checkpoint.WEIGHTS, Checkpoint.INDEX)));
    return add(listed.weightFiles());
  }

  /** Asks for all files so far, so that they are of one revision. */
  private Checkpoint add(List<String> more) {
    files.addAll(more);
    return new Checkpoint(hub.snapshot(model, files));
  }
}
