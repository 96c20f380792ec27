package org.roadsight.engine.models;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.roadsight.core.chat.Profile;
import org.roadsight.core.picture.Picture;
import org.roadsight.core.picture.PixelBudget;
import org.roadsight.engine.layers.Decoder;
import org.roadsight.engine.layers.Llama;
import org.roadsight.engine.layers.Parameters;
import org.roadsight.engine.tensor.Tensor;
import org.roadsight.engine.tree.Prompt;

/** All that sets one kind of vision-language model apart from the others. */
public interface Family {
  Profile profile();

  /** The most tokens that one path through a tree may have. */
  default int contextLength() {
    return language().contextLength();
  }

  /** The name that today's transformers gives a tensor or module which an older one saved. */
  default String currentName(String stored) {
    return stored;
  }

  /** Prepares a picture as the model's own processor does. Uses no tensors. */
  Tiling tile(Picture picture, PixelBudget budget);

  /** The settings under which transformers' image processor does what {@link #tile} does. */
  Map<String, Object> processorSettings(PixelBudget budget);

  /** The conversation in the model's chat format, up to where its answer starts. */
  Prompt prompt(List<Message> messages);

  /** The tokens with which the model would give this answer, without the one that ends it. */
  int[] answer(String text);

  /** The token with which the model is taught to end an answer. */
  int endOfAnswer();

  default boolean endsAnswer(int id) {
    return id == endOfAnswer();
  }

  VisionEncoder visionEncoder(Parameters parameters);

  Projector projector(Parameters parameters);

  Llama language();

  default Decoder decoder(Parameters parameters) {
    return language().decoder(parameters);
  }

  /** Matches the modules that LoRA adapts: the language model's and the projector's. */
  Pattern adaptedModules();

  /** The frozen part, whose output can be cached. */
  @FunctionalInterface
  interface VisionEncoder {
    /** Features [picture tokens, width]. */
    Tensor encode(Picture tile);
  }

  /** The trainable bridge from vision to language. */
  @FunctionalInterface
  interface Projector {
    /** Gives what {@link Decoder#logits} takes as pictures: one entry for each layer they enter. */
    List<Tensor> project(Tensor features);
  }
}
