package org.roadsight.jobs.writing;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.roadsight.core.chat.Branch;
import org.roadsight.core.chat.Chat;
import org.roadsight.core.chat.ChatRequest;
import org.roadsight.core.chat.Coordinates;
import org.roadsight.core.chat.Part;
import org.roadsight.core.chat.Profile;
import org.roadsight.core.chat.Reply;
import org.roadsight.core.picture.Picture;
import org.roadsight.core.picture.Size;

/** A writer that sees a {@link Motorway} as it is, except where its quirk has it say otherwise. */
final class ScriptedWriter implements Chat {
  static final String QUESTIONS =
      """
      {"questions": [
       {"task": "background", "question": "Is there a bridge?", "answer": "yes", "reason": "It spans the road."},
       {"task": "reasoning", "question": "Is the bus about to stop?", "answer": "no"},
       {"task": "reasoning", "question": "Will a lane be closed?", "answer": "no"}]}
      """;

  record Call(List<Picture> pictures, String prompt) {
    /** As "cam1", for each picture that shows a jam. */
    List<String> jammed() {
      return pictures.stream()
          .filter(it -> it.rgb().get(1) == 1)
          .map(it -> "cam" + it.rgb().get(0))
          .toList();
    }

    boolean asks(String words) {
      return prompt.contains(words);
    }
  }

  final List<Call> calls = new ArrayList<>();
  final List<ChatRequest> requests = new ArrayList<>();
  Function<Call, Reply> quirk = _ -> null;
  private final String name;

  ScriptedWriter(String name) {
    this.name = name;
  }

  static Reply say(String text) {
    return new Reply(text, Reply.Finish.STOP, new Reply.Usage(100, 10), Map.of());
  }

  static Reply risks(List<String> cameras, String direction) {
    return say(
        cameras.stream()
            .map(
                it ->
                    "{\"camera\": \"Camera %s\", \"factor\": \"Congestion\", \"objects\": [\"cars\"], \"direction\": \"%s\", \"explanation\": \"They queue.\"}"
                        .formatted(it, direction))
            .collect(joining(",", "{\"risks\": [", "]}")));
  }

  Writer writer() {
    return new Writer(name, name, () -> this, Optional.empty(), false);
  }

  @Override
  public void answer(Iterator<ChatRequest> asked, Listener listener) {
    for (int index = 0; asked.hasNext(); index++) {
      ChatRequest request = asked.next();
      List<Picture> pictures =
          request.prefix().stream()
              .filter(Part.Image.class::isInstance)
              .map(it -> ((Part.Image) it).picture())
              .toList();
      List<Reply> replies = new ArrayList<>();
      for (Branch branch : request.branches()) {
        var call = new Call(pictures, branch.turns().getLast());
        replies.add(Optional.ofNullable(quirk.apply(call)).orElseGet(() -> usual(call)));
        calls.add(call);
      }
      requests.add(request);
      listener.onReplies(index, replies);
    }
  }

  private static Reply usual(Call call) {
    if (call.asks("\"risks\"")) {
      return risks(call.jammed(), "city");
    }
    if (call.asks("\"questions\"")) {
      return say(QUESTIONS);
    }
    return say(
        call.asks("one paragraph")
            ? "Two cars pass a grey wall."
            : "A wide road runs past a wall.");
  }

  @Override
  public Coordinates coordinates(Size picture) {
    return new Coordinates(Profile.UNKNOWN, picture);
  }

  @Override
  public void close() {}
}
