package org.roadsight.data.writing;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One writer's answer to one question.
 *
 * @param fault null if it passed every check
 */
public record Draft(
    String writer, Kind kind, String question, Response response, @Nullable Fault fault) {
  public Draft with(Optional<Fault> found) {
    return new Draft(writer, kind, question, response, found.orElse(null));
  }

  public boolean passed() {
    return fault == null;
  }

  /** Drafts about one subject answer the same question if this is the same. */
  public String gist() {
    return kind.isYesOrNo() ? Prose.gist(question) : kind.name();
  }

  /** Whether it says something that another writer could dispute. */
  boolean takesASide() {
    return fault == null || fault.check() != Fault.Check.UNCLEAR;
  }
}
