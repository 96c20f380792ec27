package org.roadsight.data.writing;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.roadsight.core.chat.Reply;
import org.roadsight.data.samples.Risk;
import org.roadsight.data.writing.RiskCheck.Report;
import tools.jackson.databind.JsonNode;

/** Reads the JSON that the prompts ask for. */
public final class JsonReplies {
  private static final Pattern EMPTY_LIST = Pattern.compile("(?:```\\w*+)?+\\s*+\\[\\s*+][\\s`]*+");

  private JsonReplies() {}

  /** Of a reply that was cut off, those that are whole. */
  public static Optional<List<Draft>> questions(Reply reply, String writer) {
    List<Draft> drafts = new ArrayList<>();
    for (JsonNode node : Replies.objects(reply.text(), "question")) {
      String question = text(node, "question");
      boolean reasons = text(node, "task").toLowerCase(Locale.ROOT).contains("reason");
      if (!question.isEmpty()) {
        drafts.add(
            new Draft(
                writer,
                reasons ? Kind.REASONING : Kind.BACKGROUND,
                question,
                response(node),
                null));
      }
    }
    return Optional.of(drafts).filter(it -> !it.isEmpty()).map(List::copyOf);
  }

  /** A list that was cut off is no answer, since it would deny the risks that it did not reach. */
  public static Optional<List<Report>> risks(Reply reply) {
    if (reply.finish() == Reply.Finish.LENGTH) {
      return Optional.empty();
    }
    List<JsonNode> listed = Replies.objects(reply.text(), "factor");
    boolean isEmptyList =
        Replies.objects(reply.text(), "risks").stream()
                .anyMatch(it -> it.path("risks").isArray() && it.path("risks").isEmpty())
            || EMPTY_LIST.matcher(reply.text().strip()).matches();
    List<Report> reports =
        listed.stream()
            .filter(node -> !text(node, "factor").matches("(?i)|none|no risk"))
            .map(JsonReplies::report)
            .toList();
    return Optional.of(reports).filter(_ -> isEmptyList || !listed.isEmpty());
  }

  private static Response response(JsonNode node) {
    String answer = text(node, "answer");
    String reason = text(node, "reason");
    return Response.ofYesOrNo(answer)
        .flatMap(it -> Response.ofYesOrNo(it.text() + " " + reason))
        .orElseGet(() -> Response.caption(answer + " " + reason));
  }

  private static Report report(JsonNode node) {
    JsonNode objects = node.path("objects");
    List<String> names =
        objects.isArray()
            ? objects.valueStream().map(it -> it.asString("")).toList()
            : List.of(text(node, "objects"));
    var risk = new Risk(text(node, "camera"), text(node, "factor"), names, text(node, "direction"));
    return new Report(risk, text(node, "explanation"));
  }

  private static String text(JsonNode node, String key) {
    JsonNode value = node.path(key);
    return value.isValueNode() && !value.isNull() ? Prose.tidy(value.asString()) : "";
  }
}
