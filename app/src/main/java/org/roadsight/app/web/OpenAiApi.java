package org.roadsight.app.web;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import com.google.common.base.Throwables;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.roadsight.app.web.CompletionRequest.Delivery;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.chat.Reply;
import org.roadsight.core.progress.Progress;
import org.roadsight.jobs.serve.Conversation;
import org.roadsight.jobs.serve.LazyModel;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** The routes under /v1. A caller's thread prepares its request, then waits for the model's. */
final class OpenAiApi {
  private static final int MILLIS_BETWEEN_CHECKS = 100;

  private final String name;
  private final BiFunction<Conversation, Consumer<String>, CompletableFuture<Reply>> model;
  private final Lobby lobby;
  private final Progress progress;
  private final long created = Instant.now().getEpochSecond();

  /** The pieces end with an empty one, once the reply is settled. */
  private record Call(
      Delivery delivery, BlockingQueue<String> pieces, CompletableFuture<Reply> reply) {}

  OpenAiApi(
      String name,
      BiFunction<Conversation, Consumer<String>, CompletableFuture<Reply>> model,
      Lobby lobby,
      Progress progress) {
    this.name = name;
    this.model = model;
    this.lobby = lobby;
    this.progress = progress;
  }

  void models(Context context) {
    ObjectNode list = JsonNodeFactory.instance.objectNode().put("object", "list");
    list.putArray("data").add(card());
    context.result(list.toString());
  }

  void model(Context context) {
    checkName(context.pathParam("name"));
    context.result(card().toString());
  }

  /** The place is held until the response has left, so that stopping waits for it. */
  void complete(Context context) throws InterruptedException {
    var line = new Line(context);
    try (var _ = lobby.enter()) {
      try {
        deliver(lobby.withBody(context, this::start), line);
      } catch (RuntimeException e) {
        explain(e).answer(context);
      }
      line.flush();
    } catch (IOException hungUp) {
      context.status(HttpStatus.BAD_REQUEST);
    }
  }

  /** What a caller is told of a failure. The cause of an unforeseen one is for the operator. */
  Refusal explain(Exception failure) {
    if (failure instanceof Refusal refusal) {
      return refusal;
    }
    progress.note("A request failed: %s", Throwables.getRootCause(failure));
    return new Refusal(
        HttpStatus.INTERNAL_SERVER_ERROR, "failed", "The request failed. See the server's output.");
  }

  private Call start(byte[] body) {
    var request = CompletionRequest.read(body);
    request.model().ifPresent(this::checkName);
    BlockingQueue<String> pieces = new LinkedBlockingQueue<>();
    try {
      CompletableFuture<Reply> reply =
          model.apply(
              request.conversation(), request.delivery() == Delivery.WHOLE ? _ -> {} : pieces::add);
      var _ = reply.whenComplete((_, _) -> pieces.add(""));
      return new Call(request.delivery(), pieces, reply);
    } catch (LazyModel.Unavailable e) {
      throw new Refusal(
          HttpStatus.SERVICE_UNAVAILABLE, "model_unavailable", String.valueOf(e.getMessage()));
    } catch (RoadsightException e) {
      throw new Refusal(
          HttpStatus.BAD_REQUEST, "invalid_value", "messages", String.valueOf(e.getMessage()));
    }
  }

  private void deliver(Call call, Line line) throws IOException, InterruptedException {
    try {
      if (call.delivery() == Delivery.WHOLE) {
        var _ = nextPiece(call, line);
        line.context().result(new Completion(name).whole(call.reply().join()).toString());
      } else {
        stream(call, line);
      }
    } finally {
      call.reply().cancel(false);
    }
  }

  private void stream(Call call, Line line) throws IOException, InterruptedException {
    var completion = new Completion(name);
    line.openStream();
    line.send(completion.firstChunk());
    try {
      for (var piece = nextPiece(call, line); piece.isPresent(); piece = nextPiece(call, line)) {
        line.send(completion.chunk(piece.get()));
      }
      Reply reply = call.reply().join();
      line.send(completion.lastChunk(reply));
      if (call.delivery() == Delivery.STREAM_WITH_USAGE) {
        line.send(completion.usageChunk(reply));
      }
      line.send("[DONE]");
    } catch (RuntimeException e) {
      line.send(explain(e).json());
    }
  }

  /** Waits while the caller does. Empty once the reply is settled. */
  private Optional<String> nextPiece(Call call, Line line)
      throws IOException, InterruptedException {
    while (true) {
      lobby.check();
      String piece = call.pieces().poll(MILLIS_BETWEEN_CHECKS, MILLISECONDS);
      if (piece != null) {
        return Optional.of(piece).filter(it -> !it.isEmpty());
      }
      line.check();
    }
  }

  private void checkName(String asked) {
    if (!asked.equals(name)) {
      throw new Refusal(
          HttpStatus.NOT_FOUND,
          "model_not_found",
          "model",
          "The only model here is \"%s\".".formatted(name));
    }
  }

  private ObjectNode card() {
    return JsonNodeFactory.instance
        .objectNode()
        .put("id", name)
        .put("object", "model")
        .put("created", created)
        .put("owned_by", "roadsight");
  }
}
