package org.roadsight.jobs.incidents;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.roadsight.data.incidents.Blackouts;
import org.roadsight.data.incidents.Change;
import org.roadsight.data.incidents.Decision;
import org.roadsight.data.incidents.Dossier;
import org.roadsight.data.incidents.Incident;
import org.roadsight.data.incidents.Message;
import tools.jackson.databind.json.JsonMapper;

/** Puts changes into words for the history, and into messages for the outbox. */
record Announcements(@Nullable String consoleUrl) {
  private static final int MOST_NAMED = 5;

  /** Of what the monitor did. */
  static String words(Change change) {
    String showing = String.join(", ", change.incident().showing());
    return switch (change.kind()) {
      case OPENED -> "Opened: " + showing;
      case ESCALATED -> "Escalated: " + showing;
      case REOPENED -> "Came back: " + showing;
      case REMINDED -> "Announced again, as nobody has acknowledged it";
      case CLOSED -> "Cleared";
      default -> "Now shows " + showing;
    };
  }

  static String words(Decision decision) {
    return switch (decision.kind()) {
      case ACKNOWLEDGE -> "Acknowledged";
      case SNOOZE ->
          "Snoozed for %d min"
              .formatted(Duration.between(decision.time(), decision.until()).toMinutes());
      case TRUE -> "Marked true: " + decision.subject();
      case FALSE -> "Marked false: " + decision.subject();
      case CLOSE -> "Closed";
    };
  }

  /** Of the last entry in its history. */
  Message of(Dossier dossier) {
    Dossier.Entry entry = dossier.history().getLast();
    Incident incident = dossier.incident();
    String text =
        "Camera %s (%s). %s%s."
            .formatted(
                incident.camera(),
                String.join(", ", incident.hazards()),
                entry.text(),
                entry.by() == null ? "" : ", by " + entry.by());
    return message(
        incident.id() + "-" + dossier.steps(),
        incident.id(),
        "incident." + Ascii.toLowerCase(entry.kind().name()),
        entry.time(),
        entry.kind().rings(),
        text,
        "/wall/incidents/" + incident.id(),
        Summary.of(dossier));
  }

  Message of(Blackouts.Notice notice) {
    String text =
        naming("Blind", notice.blind().keySet()) + naming("Seeing again", notice.seeing());
    return message(
        UUID.randomUUID().toString(),
        "cameras",
        notice.blind().isEmpty() ? "cameras.seeing" : "cameras.blind",
        notice.time(),
        !notice.blind().isEmpty(),
        text.strip(),
        "/wall",
        Map.of("blind", notice.blind(), "seeing", notice.seeing()));
  }

  private Message message(
      String id,
      String subject,
      String type,
      Instant time,
      boolean alert,
      String text,
      String page,
      Object data) {
    Map<String, Object> body = new LinkedHashMap<>();
    body.put("id", id);
    body.put("type", type);
    body.put("timestamp", time);
    body.put("alert", alert);
    body.put("text", text);
    if (consoleUrl != null) {
      body.put("url", consoleUrl + page);
    }
    body.put("data", data);
    return new Message(id, subject, type, JsonMapper.shared().writeValueAsString(body));
  }

  private static String naming(String what, Collection<String> cameras) {
    int more = cameras.size() - MOST_NAMED;
    String end = more > 0 ? " and " + more + " more. " : ". ";
    return cameras.isEmpty()
        ? ""
        : cameras.stream().limit(MOST_NAMED).collect(joining(", ", what + ": ", end));
  }
}
