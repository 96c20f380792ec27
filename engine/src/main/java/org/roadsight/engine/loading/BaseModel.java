package org.roadsight.engine.loading;

import com.google.common.base.Suppliers;
import java.util.List;
import java.util.function.Supplier;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.cache.Cache;
import org.roadsight.core.chat.Part;
import org.roadsight.core.chat.Part.Speaker;
import org.roadsight.core.picture.Picture;
import org.roadsight.core.picture.PixelBudget;
import org.roadsight.engine.checkpoint.Adapter;
import org.roadsight.engine.checkpoint.Checkpoint;
import org.roadsight.engine.checkpoint.Safetensors;
import org.roadsight.engine.checkpoint.Tokenizer;
import org.roadsight.engine.layers.Parameters;
import org.roadsight.engine.models.Family;
import org.roadsight.engine.models.Message.Words;
import org.roadsight.engine.models.Prefix;
import org.roadsight.engine.tensor.Backend;
import org.roadsight.engine.tensor.Memory;
import org.roadsight.engine.tensor.Torch;
import org.roadsight.engine.tree.Prompt;
import org.roadsight.engine.tree.TokenTree;

/**
 * A pretrained model, opened on a backend. No weights are read until they are needed, and one that
 * would not fit the memory is refused before then.
 */
public final class BaseModel implements AutoCloseable {
  private final Backend backend;
  private final PixelBudget budget;
  private final Safetensors weights;
  private final Tokenizer tokenizer;
  private final Family family;
  private final Vision vision;
  private final Footprint footprint;
  private final Supplier<Footprint.Plan> trainingPlan = Suppliers.memoize(this::planTraining);

  /** The backend is made last, so that libtorch can load while the tokenizer does. */
  public BaseModel(
      Checkpoint checkpoint, Supplier<Backend> backends, PixelBudget budget, Cache cache) {
    var kind = Families.of(checkpoint);
    Thread.ofPlatform().daemon().start(Torch::load);
    this.budget = budget;
    tokenizer = checkpoint.tokenizer();
    family = kind.apply(tokenizer);
    weights = checkpoint.weights(family::currentName);
    footprint = Footprint.of(family.language(), weights, MachineMemory.bytes(System.getenv()));
    backend = backends.get();
    footprint.checkAnswering(backend);
    vision = new Vision(family, weights, backend, cache, checkpoint.fingerprint());
  }

  public Backend backend() {
    return backend;
  }

  public PixelBudget budget() {
    return budget;
  }

  public Safetensors weights() {
    return weights;
  }

  public Tokenizer tokenizer() {
    return tokenizer;
  }

  public Family family() {
    return family;
  }

  public Vision vision() {
    return vision;
  }

  /** How many tokens of unfinished answers the memory holds beside the model and its prompts. */
  public int roomForAnswers() {
    return footprint.roomForAnswers(backend);
  }

  /** The weights beside this adapter, held so that the questions on a full HD frame fit. */
  public Parameters forTraining(Adapter adapter, Memory memory) {
    Footprint.Plan plan = trainingPlan.get();
    return Parameters.forTraining(weights, adapter, plan.backend(), memory, plan.mostTokensKept());
  }

  /** Not the usual one where memory is short. Fails if there is too little to train at all. */
  public Backend trainingBackend() {
    return trainingPlan.get().backend();
  }

  private Footprint.Plan planTraining() {
    Part frame = new Part.Image(new Picture(1920, 1080, new byte[3 * 1920 * 1080]));
    int tokens = family.prompt(prepare(List.of(frame)).messages()).ids().length() + TokenTree.ROOM;
    return footprint.planTraining(backend, tokens);
  }

  /** Tiles the pictures and quotes the text. May run on any thread, beside the model. */
  public Prefix prepare(List<Part> parts) {
    Prefix prefix = Prefix.EMPTY;
    for (Part part : parts) {
      prefix =
          switch (part) {
            case Speaker speaker -> prefix.opening(speaker);
            case Part.Text(String words) -> prefix.saying(new Words(tokenizer.quote(words)));
            case Part.Image(Picture picture) -> prefix.saying(family.tile(picture, budget));
          };
    }
    return prefix;
  }

  /** The prompt, however long. */
  public Prompt prompt(Prefix prefix, List<String> turns) {
    Prefix whole = prefix;
    for (int i = 0; i < turns.size(); i++) {
      whole =
          whole
              .turningTo(i % 2 == 0 ? Speaker.USER : Speaker.ASSISTANT)
              .saying(new Words(tokenizer.quote(turns.get(i))));
    }
    return family.prompt(whole.messages());
  }

  /** The prompt, if it leaves room for an answer of so many tokens. */
  public Prompt prompt(Prefix prefix, List<String> turns, int answerTokens) {
    Prompt prompt = prompt(prefix, turns);
    int length = prompt.ids().length() + answerTokens;
    if (length > family.contextLength()) {
      throw new RoadsightException(
          "A question with its pictures takes %,d tokens, and the model reads %,d. Shorten it, or lower --max-pixels."
              .formatted(length, family.contextLength()));
    }
    return prompt;
  }

  @Override
  public void close() {
    vision.unload();
    tokenizer.close();
  }
}
