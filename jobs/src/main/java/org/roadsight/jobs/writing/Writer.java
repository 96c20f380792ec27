package org.roadsight.jobs.writing;

import java.util.Optional;
import java.util.function.Supplier;
import org.roadsight.core.chat.Chat;
import org.roadsight.jobs.grounding.Grounding;
import org.roadsight.jobs.models.Model;
import org.roadsight.jobs.models.ModelOptions;

/**
 * A model that writes. It is opened only if a reply is missing.
 *
 * @param fingerprint changes with anything that decides its replies
 * @param ownLimit whether it keeps the token limit that it opens with, and not each prompt's
 */
public record Writer(
    String name,
    String fingerprint,
    Supplier<Chat> chat,
    Optional<Grounding> grounding,
    boolean ownLimit) {
  /** How it is asked. */
  public enum Style {
    /** As JSON, if it passes a trial at that. */
    AUTO,
    JSON,
    PLAIN
  }

  /** An endpoint keeps its limit, as its model may reason at length before a short answer. */
  public static Writer of(Model model, ModelOptions options) {
    return new Writer(
        model.name(),
        model.fingerprint(),
        model::open,
        model.grounding(),
        model.isEndpoint() || options.maxTokensChosen());
  }
}
