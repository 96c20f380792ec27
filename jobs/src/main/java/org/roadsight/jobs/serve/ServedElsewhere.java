package org.roadsight.jobs.serve;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.chat.Branch;
import org.roadsight.core.chat.Chat;
import org.roadsight.core.chat.ChatRequest;
import org.roadsight.core.chat.Part;
import org.roadsight.core.chat.Reply;
import org.roadsight.jobs.detectors.Spotter;
import org.roadsight.jobs.grounding.Grounding;
import org.roadsight.jobs.models.Model;

/** A model behind an endpoint. Conversations are passed on, and only detectors run here. */
final class ServedElsewhere implements ServedModel {
  private final Model model;
  private final Chat chat;
  private final Spotters spotters = new Spotters();
  private final ExecutorService detecting =
      Executors.newSingleThreadExecutor(Thread.ofPlatform().name("model").factory());
  private final CompletableFuture<Void> ended = new CompletableFuture<>();

  ServedElsewhere(Model model) {
    this.model = model;
    this.chat = model.open();
  }

  @Override
  public Model model() {
    return model;
  }

  @Override
  public CompletableFuture<Reply> ask(Conversation conversation, Consumer<String> onText) {
    ChatRequest request = request(conversation);
    return CompletableFuture.supplyAsync(
        () -> {
          Reply reply = chat.answer(request).getFirst();
          if (reply.finish() == Reply.Finish.FAILED) {
            throw new RoadsightException(model.name() + " gave no answer: " + reply.failure());
          }
          onText.accept(reply.text());
          return reply;
        },
        Thread::startVirtualThread);
  }

  @Override
  public Chat chat() {
    return chat;
  }

  @Override
  public Spotter spotter(Grounding grounding) {
    return spotters.shared(grounding, work -> Futures.await(detecting.submit(work::get)));
  }

  @Override
  public CompletableFuture<Void> ended() {
    return ended.copy();
  }

  @Override
  public void close() {
    if (ended.complete(null)) {
      detecting.execute(spotters::close);
      detecting.close();
      chat.close();
    }
  }

  private static ChatRequest request(Conversation conversation) {
    List<Part> parts = new ArrayList<>();
    for (Conversation.Turn turn : conversation.turns()) {
      parts.add(turn.speaker());
      for (Conversation.Content content : turn.contents()) {
        parts.add(
            switch (content) {
              case Conversation.Text(String text) -> new Part.Text(text);
              case Conversation.PictureFile file -> new Part.Image(RecentPictures.decode(file));
            });
      }
    }
    String question = "";
    if (parts.getLast() instanceof Part.Text(String text)) {
      question = text;
      parts.removeLast();
    }
    return new ChatRequest(
        parts, List.of(new Branch(List.of(question), List.of(), conversation.sampling())));
  }
}
