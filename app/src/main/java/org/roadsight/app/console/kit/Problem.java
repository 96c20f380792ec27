package org.roadsight.app.console.kit;

import io.javalin.http.HttpStatus;

/**
 * Why a request was not done, in a sentence for the user. A page shows it in its place, and a
 * script's or htmx's call as a toast.
 */
public final class Problem extends RuntimeException {
  private final HttpStatus status;
  private final boolean bare;

  public Problem(HttpStatus status, String sentence) {
    this(status, sentence, false);
  }

  private Problem(HttpStatus status, String sentence, boolean bare) {
    super(sentence);
    this.status = status;
    this.bare = bare;
  }

  /** For a caller from elsewhere, who gets no page, since a page names the workspace. */
  public static Problem stranger(String sentence) {
    return new Problem(HttpStatus.FORBIDDEN, sentence, true);
  }

  public static Problem invalid(String sentence) {
    return new Problem(HttpStatus.BAD_REQUEST, sentence);
  }

  public static Problem notFound(String sentence) {
    return new Problem(HttpStatus.NOT_FOUND, sentence);
  }

  /** Someone else decided first, and nothing was stored. Say who, and what they decided. */
  public static Problem conflict(String sentence) {
    return new Problem(HttpStatus.CONFLICT, sentence);
  }

  public HttpStatus status() {
    return status;
  }

  /** Whether the answer is the sentence alone. */
  public boolean isBare() {
    return bare;
  }
}
