package org.roadsight.app.console.kit;

import io.javalin.http.HttpStatus;

/**
 * Why a request was not done, in a sentence for the user. A page shows it in its place, and a
 * script's or htmx's call as a toast.
 */
public final class Problem extends RuntimeException {
  private final HttpStatus status;

  public Problem(HttpStatus status, String sentence) {
    super(sentence);
    this.status = status;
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
}
