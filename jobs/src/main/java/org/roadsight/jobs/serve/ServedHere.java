package org.roadsight.jobs.serve;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.chat.Chat;
import org.roadsight.core.chat.ChatRequest;
import org.roadsight.core.chat.Coordinates;
import org.roadsight.core.chat.Part;
import org.roadsight.core.chat.Reply;
import org.roadsight.core.picture.Picture;
import org.roadsight.core.picture.Size;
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
 * A model in this JVM. A grounded one is told its detector's findings after each picture of a
 * conversation, as in training: only the risks, if the text before the picture ends with a line
 * like "Camera 1701:".
 *
 * <p>Loading, detecting and answering share one thread of its own, since each thread that uses
 * libtorch gets a team of workers, and two teams slow each other down.
 */
final class ServedHere implements ServedModel {
  /** A prompt is read in one pass, whose memory grows with the square of its length. */
  private static final int MOST_PROMPT_TOKENS = 8192;

  private final Model model;
  private final LocalChat local;
  private final Desk desk;
  private final Spotters spotters;
  private final RecentPictures pictures;
  private final CompletableFuture<Void> ended;

  private ServedHere(
      Model model, LocalChat local, Desk desk, Spotters spotters, CompletableFuture<Void> ended) {
    this.model = model;
    this.local = local;
    this.desk = desk;
    this.spotters = spotters;
    this.pictures = new RecentPictures((picture, camera) -> desk.prepare(show(picture, camera)));
    this.ended = ended;
  }

  static ServedModel open(Model model) {
    var opened = new CompletableFuture<ServedModel>();
    var ended = new CompletableFuture<Void>();
    var _ =
        ended.completeAsync(
            () -> {
              try (var spotters = new Spotters();
                  var local = (LocalChat) model.open()) {
                model.grounding().ifPresent(spotters::open);
                local.serve(
                    desk -> opened.complete(new ServedHere(model, local, desk, spotters, ended)));
              }
              return null;
            },
            work -> Thread.ofPlatform().name("model").start(work));
    Futures.await(CompletableFuture.anyOf(opened, ended));
    return opened.join();
  }

  @Override
  public Model model() {
    return model;
  }

  @Override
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

  @Override
  public Chat chat() {
    return new Chat() {
      @Override
      public Coordinates coordinates(Size picture) {
        return local.coordinates(picture);
      }

      @Override
      public void answer(Iterator<ChatRequest> requests, Listener listener) {
        for (int number = 0; requests.hasNext(); number++) {
          listener.onReplies(
              number, desk.ask(requests.next()).stream().map(Futures::await).toList());
        }
      }

      @Override
      public void close() {}
    };
  }

  @Override
  public Spotter spotter(Grounding grounding) {
    return spotters.shared(grounding, work -> Futures.await(desk.between(work)));
  }

  @Override
  public CompletableFuture<Void> ended() {
    return ended.copy();
  }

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

  private List<Part> show(Picture picture, Optional<String> camera) {
    return model
        .grounding()
        .map(
            it ->
                it.show(
                    picture,
                    spotter(it).see(picture),
                    local.coordinates(picture.size()),
                    camera.map(it::camera).orElse(null)))
        .orElse(List.of(new Part.Image(picture)));
  }
}
