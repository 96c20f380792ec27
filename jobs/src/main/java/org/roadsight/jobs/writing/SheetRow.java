package org.roadsight.jobs.writing;

import com.google.common.base.CharMatcher;
import java.time.Instant;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.roadsight.data.writing.AnswerReader;
import org.roadsight.data.writing.Decision;
import org.roadsight.data.writing.Decision.Verdict;
import org.roadsight.data.writing.Item;
import org.roadsight.data.writing.Prose;
import org.roadsight.data.writing.Response;
import org.roadsight.data.writing.Vote;

/**
 * One row of a review sheet as it came back.
 *
 * @param question null if its column was removed
 */
record SheetRow(
    int line,
    String id,
    @Nullable String question,
    String answer,
    String decision,
    String reviewer,
    String note) {
  /** The characters that every encoding and every spreadsheet leave alone. */
  private static final CharMatcher STURDY =
      CharMatcher.ascii().and(CharMatcher.forPredicate(Character::isLetterOrDigit));

  /** What a row comes to. */
  sealed interface Meaning {}

  record Untouched() implements Meaning {}

  record Decided(Vote vote) implements Meaning {}

  record Unusable(String reason) implements Meaning {}

  Optional<Ticket> ticket() {
    return Ticket.read(id);
  }

  /** A changed answer is an amendment, unless the row is rejected. */
  Meaning meaning(@Nullable Item item, AnswerReader reader, Instant now) {
    Ticket ticket = ticket().orElse(null);
    if (ticket == null) {
      return id.isEmpty() && decision.isEmpty()
          ? new Untouched()
          : new Unusable(
              "The review id is missing or was changed. Copy it from the exported sheet.");
    }
    if (item == null || !ticket.isFor(item)) {
      return new Unusable("It is not from this workspace. Check -w.");
    }
    boolean edited = !ticket.wentOutWith(answer);
    Verdict verdict = verdict(edited);
    if (verdict == Verdict.REJECT || verdict == Verdict.UNDO) {
      return decided(ticket, verdict, null, now);
    }
    if (question != null && !Prose.gist(question).equals(item.gist())) {
      return new Unusable("Only the answer can be changed. Restore the question, or reject it.");
    }
    if (verdict == null) {
      return decision.isEmpty()
          ? new Untouched()
          : new Unusable(
              "\"%s\" is no decision. Write accept, amend, reject or undo.".formatted(decision));
    }
    if (verdict == Verdict.AMEND && !edited) {
      return new Unusable("It is to be amended, but its answer is as it was. Correct the answer.");
    }
    if (decision.isEmpty() && item.answers().anyMatch(this::isRespelt)) {
      return new Unusable(
          "The answer differs only in capitals, punctuation or special characters, as saving can cause. If you mean it, write amend under decision.");
    }
    return reader
        .read(item, answer)
        .map(response -> decided(ticket, verdict, response, now))
        .orElseGet(
            () -> new Unusable("The answer cannot be read. " + AnswerReader.form(item.kind())));
  }

  /** Nobody may have read such a row, so it must not pass for a reviewer's own answer. */
  private boolean isRespelt(Response known) {
    return !known.text().equals(Prose.tidy(answer))
        && STURDY.retainFrom(known.text()).equalsIgnoreCase(STURDY.retainFrom(answer));
  }

  private @Nullable Verdict verdict(boolean edited) {
    return switch (decision.toLowerCase(Locale.ROOT).replaceFirst("[.!]$", "")) {
      case "" -> edited ? Verdict.AMEND : null;
      case "a", "accept", "accepted", "ok" -> edited ? Verdict.AMEND : Verdict.ACCEPT;
      case "amend", "amended", "edit", "edited" -> Verdict.AMEND;
      case "r", "reject", "rejected" -> Verdict.REJECT;
      case "undo" -> Verdict.UNDO;
      default -> null;
    };
  }

  private Meaning decided(
      Ticket ticket, Verdict verdict, @Nullable Response response, Instant now) {
    return new Decided(
        new Vote(
            ticket.item(), ticket.version(), new Decision(reviewer, verdict, response, note, now)));
  }
}
