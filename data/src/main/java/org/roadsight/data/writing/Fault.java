package org.roadsight.data.writing;

import java.util.Locale;

/** Why a check rejected an answer. */
public record Fault(Check check, String reason) {
  public enum Check {
    PRESENCE,
    COUNT,
    WEATHER,
    TIME_PERIOD,
    /** A risk, camera or direction that the labels and camera facts rule out, or a missed risk. */
    RISK,
    DUPLICATE,
    GIVE_AWAY,
    /** No clear yes or no, or the same answer to a question and its opposite. */
    UNCLEAR,
    /** A caption that repeats itself, or speaks of its prompt and not of the picture. */
    WORDING;

    /** The name that users read. */
    public String key() {
      return name().toLowerCase(Locale.ROOT);
    }
  }
}
