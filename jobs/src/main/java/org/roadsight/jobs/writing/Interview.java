package org.roadsight.jobs.writing;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterators;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.chat.Branch;
import org.roadsight.core.chat.Chat;
import org.roadsight.core.chat.ChatRequest;
import org.roadsight.core.chat.Part;
import org.roadsight.core.chat.Reply;
import org.roadsight.core.chat.Sampling;
import org.roadsight.core.files.Sha256;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.samples.DatasetFrame;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.data.writing.Replies;
import org.roadsight.jobs.grounding.Exhibit;
import org.roadsight.jobs.grounding.Exhibits;

/**
 * Gets replies from one writer.
 *
 * <ul>
 *   <li>A reply is stored as it arrives, usable or not, and is never asked for again.
 *   <li>A prompt whose reply cannot be used is put once more, with a reminder and twice the tokens.
 *   <li>A prompt that an endpoint did not answer is left for the next run.
 * </ul>
 */
final class Interview implements AutoCloseable {
  private record Turn(String key, Branch branch) {}

  private record Call(@Nullable Exhibit exhibit, String context, List<Turn> turns) {}

  private final Workspace workspace;
  private final Writer writer;
  private final Exhibits exhibits;
  private @Nullable Chat chat;
  private Usage usage = Usage.NONE;

  Interview(Workspace workspace, Writer writer) {
    this.workspace = workspace;
    this.writer = writer;
    this.exhibits = new Exhibits(workspace, writer.grounding(), Progress.SILENT);
  }

  String writer() {
    return writer.name();
  }

  /** For each ask, the result of each of its prompts. */
  <T> List<List<Ask.Result<T>>> ask(List<Ask<T>> asks) {
    Map<String, Reply> first = replies(asks, false);
    List<Ask<T>> again = new ArrayList<>();
    for (Ask<T> ask : asks) {
      List<Ask.Text> wasted =
          ask.prompts().stream()
              .filter(it -> read(ask, requireNonNull(first.get(key(ask, it, false)))).isWasted())
              .toList();
      again.add(new Ask<>(ask.shown(), ask.context(), wasted, ask.form()));
    }
    Map<String, Reply> second = replies(again, true);
    return asks.stream()
        .map(
            ask ->
                ask.prompts().stream()
                    .map(
                        it ->
                            second.getOrDefault(key(ask, it, true), first.get(key(ask, it, false))))
                    .map(reply -> read(ask, reply))
                    .toList())
        .toList();
  }

  /** For asks of one prompt each. */
  <T> List<Ask.Result<T>> askOnce(List<Ask<T>> asks) {
    return ask(asks).stream().map(List::getFirst).toList();
  }

  /** Of the replies that were used since the last call. */
  Usage takeUsage() {
    Usage taken = usage;
    usage = Usage.NONE;
    return taken;
  }

  @Override
  public void close() {
    if (chat != null) {
      chat.close();
    }
  }

  private static <T> Ask.Result<T> read(Ask<T> ask, Reply reply) {
    Optional<T> value = ask.form().reader().apply(reply);
    return new Ask.Result<>(
        value,
        value.isPresent() ? null : Replies.trouble(reply, ask.form().name()),
        reply.finish() != Reply.Finish.FAILED);
  }

  private <T> Map<String, Reply> replies(List<Ask<T>> asks, boolean retry) {
    List<String> keys =
        asks.stream()
            .flatMap(ask -> ask.prompts().stream().map(it -> key(ask, it, retry)))
            .toList();
    Map<String, Reply> replies = new HashMap<>(workspace.writing().replies(keys));
    Set<String> covered = new HashSet<>(replies.keySet());
    List<Call> calls = new ArrayList<>();
    for (Ask<T> ask : asks) {
      List<Turn> turns =
          ask.prompts().stream()
              .map(it -> new Turn(key(ask, it, retry), branch(ask.form(), it, retry)))
              .filter(turn -> covered.add(turn.key()))
              .toList();
      if (!turns.isEmpty()) {
        DatasetFrame shown = ask.shown();
        Exhibit exhibit = shown == null ? null : exhibits.toAsk(List.of(shown)).getFirst();
        calls.add(new Call(exhibit, ask.context().words(), turns));
      }
    }
    if (!calls.isEmpty()) {
      send(calls, replies);
    }
    usage = replies.values().stream().map(Usage::of).reduce(usage, Usage::plus);
    return replies;
  }

  private void send(List<Call> calls, Map<String, Reply> replies) {
    Chat open = chat == null ? writer.chat().get() : chat;
    chat = open;
    open.answer(
        Iterators.transform(calls.iterator(), call -> request(call, open)),
        (index, arrived) -> {
          Map<String, Reply> paid = new HashMap<>();
          for (int turn = 0; turn < arrived.size(); turn++) {
            paid.put(calls.get(index).turns().get(turn).key(), arrived.get(turn));
          }
          replies.putAll(paid);
          paid.values().removeIf(reply -> reply.finish() == Reply.Finish.FAILED);
          workspace.writing().putReplies(paid);
        });
  }

  private static ChatRequest request(Call call, Chat chat) {
    List<Part> prefix = new ArrayList<>();
    if (call.exhibit() != null) {
      prefix.addAll(call.exhibit().show(chat::coordinates).parts());
    }
    if (!call.context().isEmpty()) {
      prefix.add(new Part.Text(call.context() + "\n"));
    }
    return new ChatRequest(prefix, Lists.transform(call.turns(), Turn::branch));
  }

  private Branch branch(Ask.Form<?> form, Ask.Text prompt, boolean retry) {
    Integer tokens = writer.ownLimit() ? null : form.tokens() * (retry ? 2 : 1);
    return new Branch(
        List.of(retry ? prompt.words() + "\n" + form.reminder() : prompt.words()),
        List.of(),
        new Sampling(0, 1, null, tokens, List.of()));
  }

  /** It begins with the IDs of the frames, by which a removal finds the replies about them. */
  private String key(Ask<?> ask, Ask.Text prompt, boolean retry) {
    DatasetFrame shown = ask.shown();
    return (shown == null ? "" : shown.id() + " ")
        + Sha256.ofValue(
            List.of(
                writer.fingerprint(),
                shown == null ? "" : shown.pixels(),
                ask.context().identity(),
                prompt.identity(),
                retry ? "again " + ask.form().reminder() : ""));
  }
}
