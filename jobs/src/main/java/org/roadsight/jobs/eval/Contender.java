package org.roadsight.jobs.eval;

import com.google.common.collect.Sets;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.roadsight.core.chat.Chat;
import org.roadsight.data.scoring.Exposure;
import org.roadsight.jobs.grounding.Grounding;
import org.roadsight.jobs.models.Model;
import org.roadsight.jobs.models.Models;
import org.roadsight.jobs.models.Weights;

/**
 * A model to be scored.
 *
 * @param fingerprint changes whenever its answers could
 * @param base the untuned model from which it was tuned, if it was
 * @param grounding the detector whose findings it is told, if there is one
 * @param learnt the pixel hashes of what it and its detector were trained on
 * @param endpoint whether it is one, and so may change unseen and caches its own replies
 * @param limitChosen whether its token limit holds for every question, however long its answer
 * @param chat loads it; called only if some of its answers are not stored yet
 * @param weights from which another process can load it, if there are any
 */
public record Contender(
    String name,
    String fingerprint,
    Optional<Contender> base,
    Optional<Grounding> grounding,
    Set<String> learnt,
    boolean endpoint,
    boolean limitChosen,
    Supplier<Chat> chat,
    Optional<Weights> weights) {
  /** A local one that is not known to have learnt any picture. */
  public Contender(
      String name,
      String fingerprint,
      Optional<Contender> base,
      Optional<Grounding> grounding,
      Supplier<Chat> chat) {
    this(name, fingerprint, base, grounding, Set.of(), false, false, chat, Optional.empty());
  }

  /** The models, and then a plain run to compare each grounded one with, where there is one. */
  static List<Contender> of(List<Model> models, Models known, UnaryOperator<Model> limits) {
    Stream<Contender> plain =
        models.stream()
            .flatMap(it -> known.plainRunBeside(it).stream())
            .map(it -> of(limits.apply(it), Optional.empty()));
    return Stream.concat(models.stream().map(limits).map(Contender::of), plain).toList();
  }

  /** Given the pixel hashes of the training side. */
  Exposure exposure(Set<String> training) {
    if (!Sets.intersection(learnt, training).isEmpty()) {
      return Exposure.IN_DOMAIN;
    }
    boolean unrecorded = endpoint || (base.isPresent() && learnt.isEmpty());
    return unrecorded ? Exposure.UNKNOWN : Exposure.ZERO_SHOT;
  }

  private static Contender of(Model model) {
    return of(model, model.base().map(Contender::of));
  }

  private static Contender of(Model model, Optional<Contender> base) {
    String suffix = model.grounding().isPresent() && base.isEmpty() ? " + detector" : "";
    return new Contender(
        model.name() + suffix,
        model.fingerprint(),
        base,
        model.grounding(),
        model.learnt(),
        model.isEndpoint(),
        model.isEndpoint() || model.options().maxTokensChosen(),
        model::open,
        model.isEndpoint() ? Optional.empty() : Optional.of(model.weights()));
  }
}
