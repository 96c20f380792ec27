package org.roadsight.engine.loading;

import org.roadsight.engine.checkpoint.Checkpoint;
import org.roadsight.engine.checkpoint.Safetensors;
import org.roadsight.engine.checkpoint.Tokenizer;
import org.roadsight.engine.models.Family;

/** A model's family and named weights, for work that runs no layer and so needs little memory. */
public record Blueprint(Checkpoint checkpoint, Tokenizer tokenizer, Family family)
    implements AutoCloseable {
  public static Blueprint of(Checkpoint checkpoint) {
    var kind = Families.of(checkpoint);
    Tokenizer tokenizer = checkpoint.tokenizer();
    return new Blueprint(checkpoint, tokenizer, kind.apply(tokenizer));
  }

  public Safetensors weights() {
    return checkpoint.weights(family::currentName);
  }

  @Override
  public void close() {
    tokenizer.close();
  }
}
