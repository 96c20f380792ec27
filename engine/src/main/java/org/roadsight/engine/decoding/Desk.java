package org.roadsight.engine.decoding;

import com.google.common.collect.Iterables;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.chat.ChatRequest;
import org.roadsight.core.chat.Part;
import org.roadsight.core.chat.Reply;
import org.roadsight.core.chat.Sampling;
import org.roadsight.engine.loading.BaseModel;
import org.roadsight.engine.models.Message;
import org.roadsight.engine.models.Prefix;
import org.roadsight.engine.tree.Prompt;

/**
 * Where any number of threads put questions to one model, which {@link LocalChat#serve} answers.
 *
 * <ul>
 *   <li>A question joins the batch while others are being answered, and its reply waits for none.
 *   <li>Waiting questions about the same pictures are read in one pass, and what they have in
 *       common with recent ones is not read again. Only those that fit that pass leave their turn.
 *   <li>A cancelled reply gives up its place at the next step.
 * </ul>
 */
public final class Desk implements AutoCloseable {
  private final BaseModel model;
  private final Deque<Request> waiting = new ArrayDeque<>();
  private final Deque<Runnable> chores = new ArrayDeque<>();
  private final Set<CompletableFuture<?>> owed = ConcurrentHashMap.newKeySet();
  private boolean open = true;

  Desk(BaseModel model) {
    this.model = model;
  }

  /** Prepares pictures and text on the calling thread. The pieces fit any conversation. */
  public List<Message.Piece> prepare(List<Part> parts) {
    return model.prepare(parts).messages().stream().flatMap(it -> it.pieces().stream()).toList();
  }

  /** Turns a conversation into tokens on the calling thread, if the model can read so many. */
  public Prompt prompt(Prefix conversation) {
    return model.prompt(conversation, List.of(), 1);
  }

  /**
   * Queues a conversation with its {@link #prompt}.
   *
   * @param onText receives the reply in pieces on the model's thread, which it must not hold up
   */
  public CompletableFuture<Reply> ask(
      Prefix conversation, Prompt prompt, Sampling sampling, Consumer<String> onText) {
    var question = new Question(prompt, List.of(), sampling, onText);
    var request = new Request(conversation, List.of(question));
    owe(question.reply(), waiting, request);
    return question.reply();
  }

  /** Prepares the request on the calling thread, and queues all its branches for one pass. */
  public List<CompletableFuture<Reply>> ask(ChatRequest request) {
    Prefix prefix = model.prepare(request.prefix());
    List<Request> each =
        request.branches().stream()
            .map(
                it ->
                    new Question(
                        model.prompt(prefix, it.turns(), 1), it.choices(), it.sampling(), _ -> {}))
            .map(question -> new Request(prefix, List.of(question)))
            .toList();
    synchronized (this) {
      each.forEach(it -> owe(it.questions().getFirst().reply(), waiting, it));
    }
    return each.stream().map(it -> it.questions().getFirst().reply()).toList();
  }

  /** Runs other work with tensors between two passes, so that they do not compete for the cores. */
  public <T> CompletableFuture<T> between(Supplier<T> work) {
    var result = new CompletableFuture<T>();
    return result.completeAsync(work, chore -> owe(result, chores, chore));
  }

  /** Cancels all that is unanswered, which ends {@link LocalChat#serve}. */
  @Override
  public synchronized void close() {
    open = false;
    owed.forEach(result -> result.cancel(false));
    notifyAll();
  }

  Intake intake() {
    return new Intake() {
      @Override
      public boolean isOpen() {
        synchronized (Desk.this) {
          return open;
        }
      }

      @Override
      public Optional<Request> next(boolean idle) {
        return Optional.ofNullable(nextRequest(idle));
      }

      @Override
      public Iterator<Question> about(Request.Subject subject) {
        return Stream.generate(() -> nextAbout(subject))
            .takeWhile(Optional::isPresent)
            .map(it -> Iterables.getOnlyElement(it.orElseThrow().questions()))
            .iterator();
      }

      @Override
      public void tend() {
        Optional.ofNullable(nextChore()).ifPresent(Runnable::run);
      }
    };
  }

  private synchronized <T> void owe(CompletableFuture<?> result, Deque<T> queue, T item) {
    if (!open) {
      throw new CancellationException("The model has stopped.");
    }
    owed.add(result);
    queue.add(item);
    var _ = result.whenComplete((_, _) -> forget(result, queue, item));
    notifyAll();
  }

  @SuppressWarnings("UndefinedEquals") // a future equals only itself
  private synchronized <T> void forget(CompletableFuture<?> result, Deque<T> queue, T item) {
    owed.remove(result);
    queue.remove(item);
  }

  private synchronized @Nullable Request nextRequest(boolean idle) {
    try {
      while (idle && open && waiting.isEmpty() && chores.isEmpty()) {
        wait();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      close();
    }
    return waiting.poll();
  }

  private synchronized Optional<Request> nextAbout(Request.Subject subject) {
    Optional<Request> first =
        waiting.stream().filter(it -> it.subject().equals(subject)).findFirst();
    first.ifPresent(waiting::remove);
    return first;
  }

  private synchronized @Nullable Runnable nextChore() {
    return chores.poll();
  }
}
