package org.roadsight.jobs.serve;

import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.chat.Chat;
import org.roadsight.core.chat.Reply;
import org.roadsight.jobs.detectors.Spotter;
import org.roadsight.jobs.grounding.Grounding;
import org.roadsight.jobs.models.Model;

/** A model that any number of threads may ask: the API's callers, the console and the monitor. */
public sealed interface ServedModel extends AutoCloseable permits ServedHere, ServedElsewhere {
  /** Returns once the model is loaded. */
  static ServedModel open(Model model) {
    return model.isEndpoint() ? new ServedElsewhere(model) : ServedHere.open(model);
  }

  Model model();

  /**
   * Prepares the conversation on the calling thread, and queues it. To withdraw it, cancel the
   * reply.
   *
   * @param onText receives the reply in pieces on the model's thread, which it must not hold up
   * @throws RoadsightException if the fault is the conversation's
   */
  CompletableFuture<Reply> ask(Conversation conversation, Consumer<String> onText);

  /** For requests that bring their own findings. It is closed with this, and not by the caller. */
  Chat chat();

  /** The detector, for any thread. It runs on the model's thread, and is closed with this. */
  Spotter spotter(Grounding grounding);

  /** Completes once it is closed, or with the cause if the model's thread dies before that. */
  CompletableFuture<Void> ended();

  /** Cancels what is unanswered, and waits for the model to be unloaded. */
  @Override
  void close();
}
