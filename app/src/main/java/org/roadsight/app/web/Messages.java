package org.roadsight.app.web;

import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.roadsight.core.chat.Part.Speaker;
import org.roadsight.jobs.serve.Conversation.Content;
import org.roadsight.jobs.serve.Conversation.PictureFile;
import org.roadsight.jobs.serve.Conversation.Text;
import org.roadsight.jobs.serve.Conversation.Turn;
import tools.jackson.databind.JsonNode;

/** Reads the messages of a request. A picture must be in the request: nothing is ever fetched. */
final class Messages {
  private static final int MOST_PICTURES = 8;

  /** More than the longest prompt holds, and refused before any time goes on tokenizing. */
  private static final int MOST_CHARACTERS = 100_000;

  private static final Pattern DATA_URL = Pattern.compile("(?i)data:[^,]{0,100};base64,");

  private Messages() {}

  static List<Turn> read(Fields request) {
    List<Turn> turns = request.objects("messages").stream().map(Messages::turn).toList();
    if (turns.getLast().speaker() != Speaker.USER) {
      throw Refusal.invalid("messages", "must end with one from the user.");
    }
    List<Content> contents = turns.stream().flatMap(turn -> turn.contents().stream()).toList();
    if (contents.stream().filter(PictureFile.class::isInstance).count() > MOST_PICTURES) {
      throw Refusal.invalid("messages", "may hold %d pictures at most.".formatted(MOST_PICTURES));
    }
    if (contents.stream().mapToInt(it -> it instanceof Text(String text) ? text.length() : 0).sum()
        > MOST_CHARACTERS) {
      throw Refusal.invalid(
          "messages",
          String.format(Locale.ROOT, "may hold %,d characters at most.", MOST_CHARACTERS));
    }
    return turns;
  }

  private static Turn turn(Fields message) {
    Speaker speaker =
        switch (message.requiredText("role")) {
          case "system", "developer" -> Speaker.SYSTEM;
          case "user" -> Speaker.USER;
          case "assistant" -> Speaker.ASSISTANT;
          default ->
              throw Refusal.unsupported(
                  message.path("role"), "must be system, developer, user or assistant.");
        };
    List<Content> contents =
        message.any("content").filter(JsonNode::isString).isPresent()
            ? List.of(new Text(message.requiredText("content")))
            : message.objects("content").stream().map(part -> content(part, speaker)).toList();
    message.neutral("annotations", "[]");
    message.neutral("tool_calls", "[]");
    message.refuseTheRest();
    return new Turn(speaker, contents);
  }

  private static Content content(Fields part, Speaker speaker) {
    String type = part.requiredText("type");
    Content content;
    if (type.equals("text")) {
      content = new Text(part.requiredText("text"));
    } else if (type.equals("image_url") && speaker == Speaker.USER) {
      content = picture(part.object("image_url").orElseThrow(() -> part.missing("image_url")));
    } else {
      throw Refusal.unsupported(
          part.path("type"), "must be text or, in a user's message, image_url.");
    }
    part.refuseTheRest();
    return content;
  }

  private static PictureFile picture(Fields image) {
    String url = image.requiredText("url");
    image.neutral("detail", "\"auto\"");
    image.refuseTheRest();
    Matcher head = DATA_URL.matcher(url);
    if (!head.lookingAt()) {
      throw Refusal.invalid(
          image.path("url"),
          "must hold the picture itself, as in data:image/jpeg;base64,... The server fetches nothing.");
    }
    try {
      return new PictureFile(
          image.path("url"), Base64.getDecoder().decode(url.substring(head.end())));
    } catch (IllegalArgumentException e) {
      throw Refusal.invalid(image.path("url"), "must be base64, with no space or line break.");
    }
  }
}
