package org.roadsight.data.writing;

import java.time.Instant;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What one reviewer did with one item. Decisions are only ever added: a reviewer's latest counts.
 *
 * @param response the answer that was accepted or written; null for the other verdicts
 */
public record Decision(
    String reviewer, Verdict verdict, @Nullable Response response, String note, Instant time) {
  public enum Verdict {
    ACCEPT,
    AMEND,
    REJECT,
    /** Takes back the reviewer's decision, so that the one before it counts again. */
    UNDO;

    /** The word that users read and type. */
    public String key() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** The reviewer's name, however it was capitalised. */
  public String by() {
    return reviewer.toLowerCase(Locale.ROOT);
  }

  public boolean isBy(String name) {
    return by().equals(name.toLowerCase(Locale.ROOT));
  }

  /** Whether both reject, or give answers that come to the same. */
  public boolean agreesWith(Decision other) {
    return (response == null || other.response == null)
        ? Objects.equals(response, other.response)
        : response.agreesWith(other.response);
  }

  boolean saysTheSameAs(Decision other) {
    return (verdict == Verdict.UNDO) == (other.verdict == Verdict.UNDO)
        && Objects.equals(response, other.response);
  }
}
