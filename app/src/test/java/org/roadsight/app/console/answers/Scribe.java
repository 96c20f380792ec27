package org.roadsight.app.console.answers;

import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.roadsight.core.chat.Chat;
import org.roadsight.core.chat.ChatRequest;
import org.roadsight.core.chat.Coordinates;
import org.roadsight.core.chat.Profile;
import org.roadsight.core.chat.Reply;
import org.roadsight.core.picture.Size;
import org.roadsight.jobs.writing.Writer;
import tools.jackson.databind.json.JsonMapper;

/** A writer that says the same of every picture. Two of them differ about the bridge. */
record Scribe(String name, String bridge) implements Chat {
  static final String MARKUP = "<img src=x onerror=\"document.title='run'\">";

  Writer writer() {
    return new Writer(name, name, () -> this, Optional.empty(), false);
  }

  @Override
  public void answer(Iterator<ChatRequest> requests, Listener listener) {
    for (int index = 0; requests.hasNext(); index++) {
      listener.onReplies(
          index,
          requests.next().branches().stream()
              .map(
                  it ->
                      new Reply(
                          say(it.turns().getLast()),
                          Reply.Finish.STOP,
                          new Reply.Usage(1, 1),
                          Map.of()))
              .toList());
    }
  }

  private String say(String prompt) {
    if (prompt.contains("\"risks\"")) {
      return "{\"risks\": []}";
    }
    return prompt.contains("\"questions\"")
        ? JsonMapper.shared()
            .writeValueAsString(
                Map.of(
                    "questions",
                    List.of(
                        Map.of(
                            "task",
                            "background",
                            "question",
                            "Is there a bridge?",
                            "answer",
                            bridge,
                            "reason",
                            "The sign says " + MARKUP))))
        : "A wide road runs past a row of trees.";
  }

  @Override
  public Coordinates coordinates(Size picture) {
    return new Coordinates(Profile.UNKNOWN, picture);
  }

  @Override
  public void close() {}
}
