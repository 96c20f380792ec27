package org.roadsight.engine.decoding;

import java.util.Iterator;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.chat.Chat;
import org.roadsight.core.chat.ChatRequest;
import org.roadsight.core.chat.Coordinates;
import org.roadsight.core.chat.Profile;
import org.roadsight.core.picture.Size;
import org.roadsight.engine.checkpoint.Adapter;
import org.roadsight.engine.checkpoint.AdapterFolder;
import org.roadsight.engine.layers.Decoder;
import org.roadsight.engine.layers.Parameters;
import org.roadsight.engine.loading.BaseModel;
import org.roadsight.engine.models.Family;
import org.roadsight.engine.models.Family.Projector;
import org.roadsight.engine.tensor.Memory;
import org.roadsight.engine.tensor.Scope;

/** A model in this JVM. One thread at a time may ask. */
public final class LocalChat implements Chat {
  private final BaseModel base;
  private final Profile profile;
  private final int maxTokens;
  private final Memory memory = new Memory();
  private final LanguageModel language;

  /** The parts that an adapter changes. */
  record LanguageModel(Projector projector, Decoder decoder) {}

  /** Takes over the base model, and merges the adapter into it if there is one. */
  public LocalChat(
      BaseModel base, @Nullable AdapterFolder adapter, Profile profile, int maxTokens) {
    this.base = base;
    this.profile = profile;
    this.maxTokens = maxTokens;
    // Packing weights keeps only one core busy. If the encoder fails to load, it will again when
    // used.
    try (var side = Executors.newSingleThreadExecutor()) {
      language =
          Scope.value(
              () -> {
                Adapter updates = adapter == null ? null : read(adapter);
                var _ = side.submit(base.vision()::load);
                return load(updates);
              });
    } catch (RuntimeException e) {
      close();
      throw e;
    }
  }

  @Override
  public Coordinates coordinates(Size picture) {
    return profile.on(picture, base.budget());
  }

  @Override
  public void answer(Iterator<ChatRequest> requests, Listener listener) {
    try (var intake = new InOrder(base, requests, listener)) {
      run(intake, false);
    }
  }

  /**
   * Answers what other threads ask at a desk, until one of them closes it.
   *
   * @param onOpen is given the desk, and must return at once
   */
  public void serve(Consumer<Desk> onOpen) {
    try (var desk = new Desk(base)) {
      onOpen.accept(desk);
      run(desk.intake(), true);
    }
  }

  @Override
  public void close() {
    memory.close();
    base.close();
  }

  private void run(Intake intake, boolean remembering) {
    try (var batch =
        new Batch(
            language,
            base.backend(),
            (tree, question) -> new Draft(base, tree, question, maxTokens),
            base.roomForAnswers(),
            remembering)) {
      new Scheduler(base.vision(), batch, intake).run();
    }
  }

  /** One from another tool may adapt the vision encoder too. */
  private Adapter read(AdapterFolder folder) {
    Pattern usual = base.family().adaptedModules();
    Adapter adapter = folder.read(base.weights(), usual, base.backend());
    if (!adapter.modules().keySet().stream().allMatch(usual.asMatchPredicate())) {
      base.vision().adapt(adapter.kept(memory), folder.fingerprint());
    }
    return adapter;
  }

  private LanguageModel load(@Nullable Adapter adapter) {
    Family family = base.family();
    Parameters parameters =
        Parameters.forAnswering(base.weights(), adapter, base.backend(), memory);
    return new LanguageModel(family.projector(parameters), family.decoder(parameters));
  }
}
