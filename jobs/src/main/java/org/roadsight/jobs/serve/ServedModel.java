package org.roadsight.jobs.serve;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Throwables;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.chat.Chat;
import org.roadsight.core.chat.Part;
import org.roadsight.core.chat.Reply;
import org.roadsight.core.picture.Picture;
import org.roadsight.engine.decoding.Desk;
import org.roadsight.engine.decoding.LocalChat;
import org.roadsight.engine.models.Message;
import org.roadsight.engine.models.Message.Piece;
import org.roadsight.engine.models.Prefix;
import org.roadsight.engine.tree.Prompt;
import org.roadsight.jobs.detectors.Spotter;
import org.roadsight.jobs.grounding.Exhibit;
import org.roadsight.jobs.grounding.Grounding;
import org.roadsight.jobs.models.Model;

/**
 * A model that any number of threads may ask. A grounded one is told its detector's findings after
 * each picture, as in training: only the risks, if the text before the picture ends with a line
 * like "Camera 1701:".
 *
 * <p>Loading, detecting and answering share one thread of its own, since each thread that uses
 * libtorch gets a team of workers, and two teams slow each other down.
 */
public final class ServedModel implements AutoCloseable {
  /** A prompt is read in one pass, whose memory grows with the square of its length. */
  private static final int MOST_PROMPT_TOKENS = 8192;

  private final Desk desk;
  private final RecentPictures pictures;
  private final CompletableFuture<Void> ended;

  private ServedModel(
      Desk desk,
      BiFunction<Picture, Optional<String>, List<Part>> show,
      CompletableFuture<Void> ended) {
    this.desk = desk;
    this.pictures = new RecentPictures(show.andThen(desk::prepare));
    this.ended = ended;
  }

  /** Returns once the model is loaded. */
  public static ServedModel open(Model model) {
    var opened = new CompletableFuture<ServedModel>();
    var ended = new CompletableFuture<Void>();
    var _ =
        ended.completeAsync(
            () -> {
              serve(model, (desk, show) -> opened.complete(new ServedModel(desk, show, ended)));
              return null;
            },
            work -> Thread.ofPlatform().name("model").start(work));
    try {
      CompletableFuture.anyOf(opened, ended).join();
    } catch (CompletionException e) {
      throw unwrapped(e);
    }
    return opened.join();
  }

  /**
   * Prepares the conversation on the calling thread, and queues it. To withdraw it, cancel the
   * reply.
   *
   * @param onText receives the reply in pieces on the model's thread, which it must not hold up
   * @throws RoadsightException if the fault is the conversation's
   */
  public CompletableFuture<Reply> ask(Conversation conversation, Consumer<String> onText) {
    var prefix = new Prefix(conversation.turns().stream().map(this::message).toList());
    Prompt prompt = desk.prompt(prefix);
    if (prompt.ids().length() > MOST_PROMPT_TOKENS) {
      throw new RoadsightException(
          "The messages take %,d tokens with their pictures, and the limit is %,d."
              .formatted(prompt.ids().length(), MOST_PROMPT_TOKENS));
    }
    return desk.ask(prefix, prompt, conversation.sampling(), onText);
  }

  /** Tells of the cause if the model's thread dies before it is closed. */
  void onDeath(Consumer<Throwable> listener) {
    var _ =
        ended.exceptionally(
            cause -> {
              listener.accept(cause);
              return null;
            });
  }

  /** Cancels what is unanswered, and waits for the model to be unloaded. */
  @Override
  public void close() {
    desk.close();
    ended.exceptionally(_ -> null).join();
  }

  private Message message(Conversation.Turn turn) {
    List<Piece> pieces = new ArrayList<>();
    String before = "";
    for (Conversation.Content content : turn.contents()) {
      pieces.addAll(
          switch (content) {
            case Conversation.Text(String text) -> desk.prepare(List.of(new Part.Text(text)));
            case Conversation.PictureFile file ->
                pictures.show(file, Exhibit.cameraIntroducedBy(before));
          });
      before = content instanceof Conversation.Text(String text) ? text : "";
    }
    return new Message(turn.speaker(), pieces);
  }

  private static void serve(
      Model model, BiConsumer<Desk, BiFunction<Picture, Optional<String>, List<Part>>> onOpen) {
    Grounding grounding = model.grounding().orElse(null);
    try (Spotter spotter = grounding == null ? null : grounding.open();
        Chat chat = model.open()) {
      if (!(chat instanceof LocalChat local)) {
        throw new RoadsightException(
            "%s is already served elsewhere. Name a run, a folder or a hub name."
                .formatted(model.name()));
      }
      local.serve(
          desk ->
              onOpen.accept(
                  desk,
                  (picture, camera) ->
                      grounding == null || spotter == null
                          ? List.of(new Part.Image(picture))
                          : grounding.show(
                              picture,
                              desk.between(() -> spotter.see(picture)).join(),
                              chat.coordinates(picture.size()),
                              camera.orElse(null))));
    }
  }

  static RuntimeException unwrapped(Exception wrapper) {
    Throwables.throwIfUnchecked(requireNonNullElse(wrapper.getCause(), wrapper));
    return new IllegalStateException(wrapper);
  }
}
