package org.roadsight.jobs.writing;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.MultimapBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.roadsight.data.samples.DatasetFrame;
import org.roadsight.data.samples.Reference;
import org.roadsight.data.samples.Reference.Risks;
import org.roadsight.data.samples.Risk;
import org.roadsight.data.samples.Sample;
import org.roadsight.data.scene.Provenance;
import org.roadsight.data.scene.Provenance.Origin;
import org.roadsight.data.scene.Provenance.Review;
import org.roadsight.data.scene.Side;
import org.roadsight.data.workspace.WritingStore;
import org.roadsight.data.writing.Item;
import org.roadsight.data.writing.Response;
import org.roadsight.data.writing.State;
import org.roadsight.data.writing.Subject;
import org.roadsight.jobs.generate.Amendment;

/**
 * Brings written items into a dataset. Captions and questions are added to those by rule, and a
 * risk analysis takes the place of the rule's. What nobody has accepted goes only into training.
 */
final class WrittenSamples implements Amendment {

  private final WritingStore store;
  private final int mostReferences;

  /**
   * By the ID of what is shown: the subjects that the dataset has not come to yet. A triple has one
   * for each set of hazards that it was ever asked about.
   */
  private final ListMultimap<String, Subject> waiting =
      MultimapBuilder.linkedHashKeys().arrayListValues(1).build();

  WrittenSamples(WritingStore store, Basis basis, int mostReferences) {
    this.store = store;
    this.mostReferences = mostReferences;
    store.subjects().stream()
        .filter(basis::isCurrent)
        .forEach(it -> waiting.put(it.shown().id(), it));
  }

  @Override
  public List<Sample> amend(DatasetFrame frame, List<Sample> byRule) {
    List<Subject> subjects = waiting.removeAll(frame.id());
    if (subjects.isEmpty()) {
      return byRule;
    }
    List<Sample> samples = new ArrayList<>(byRule);
    boolean trains = frame.side() == Side.TRAIN;
    for (Item item : store.items(Lists.transform(subjects, Subject::key))) {
      if (item.references().isEmpty() || (item.state() != State.ACCEPTED && !trains)) {
        continue;
      }
      Sample risks = item.subject().risks();
      if (risks != null) {
        if (samples.stream().map(Sample::id).noneMatch(risks.id()::equals)) {
          samples.add(risks);
        }
        samples.replaceAll(sample -> withRisks(sample, item).orElse(sample));
      } else if (item.kind().isYesOrNo()) {
        samples.add(verdict(item));
        explanation(item).filter(_ -> trains).ifPresent(samples::add);
      } else {
        samples.add(caption(item));
      }
    }
    return samples;
  }

  /** Triples are drawn anew when a label or the seed changes. What was paid for is kept. */
  @Override
  public void addOthers(BiConsumer<DatasetFrame, List<Sample>> dataset) {
    for (Subject subject : List.copyOf(waiting.values())) {
      List<Sample> samples =
          subject.risks() == null ? List.of() : amend(subject.shown(), List.of());
      if (!samples.isEmpty()) {
        dataset.accept(subject.shown(), samples);
      }
    }
  }

  private static Sample caption(Item item) {
    var text = new Reference.Text(item.references().getFirst().text());
    return sample(item, item.kind().template(), "", text);
  }

  private static Sample verdict(Item item) {
    var verdict = new Reference.YesNo(requireNonNull(item.references().getFirst().yes()));
    return sample(item, item.kind().template(), " Answer yes or no.", verdict);
  }

  /** The reason is taught under a question of its own, so that a test answer stays one word. */
  private static Optional<Sample> explanation(Item item) {
    return Optional.of(item.references().getFirst())
        .filter(Response::hasReason)
        .map(it -> new Reference.Text(it.text()))
        .map(
            it ->
                sample(
                    item, item.kind().template() + "-why", " Answer yes or no, and say why.", it));
  }

  private static Sample sample(Item item, String template, String answerForm, Reference reference) {
    return new Sample(
        item.subject().frames(),
        item.kind().task(),
        template,
        Sample.SCENE,
        item.kind().isYesOrNo() ? item.gist() : Sample.SCENE,
        item.question() + answerForm,
        reference,
        provenance(item));
  }

  /** Where reviewers have overruled the labels, the choice of cameras follows them too. */
  private Optional<Sample> withRisks(Sample byRule, Item item) {
    if (!byRule.subject().equals(requireNonNull(item.subject().risks()).subject())) {
      return Optional.empty();
    }
    List<Response> answers = item.references().stream().limit(mostReferences).toList();
    List<Risk> risks = answers.getFirst().risks();
    Optional<Reference> reference =
        switch (byRule.reference()) {
          case Risks(_, var scope, _) ->
              Optional.of(new Risks(risks, scope, Lists.transform(answers, Response::text)));
          case Reference.Cameras(var risky, var shown) -> {
            List<String> reviewed = shown.stream().filter(Risk.cameras(risks)::contains).toList();
            yield reviewed.equals(risky)
                ? Optional.empty()
                : Optional.of(new Reference.Cameras(reviewed, shown));
          }
          default -> Optional.empty();
        };
    return reference.map(
        it ->
            new Sample(
                byRule.frames(),
                byRule.task(),
                byRule.template(),
                byRule.category(),
                byRule.subject(),
                byRule.wording(),
                it,
                provenance(item)));
  }

  private static Provenance provenance(Item item) {
    if (item.state() != State.ACCEPTED) {
      return new Provenance(Origin.MODEL, Review.UNREVIEWED);
    }
    Response answer = item.references().getFirst();
    return item.drafts().stream().anyMatch(draft -> draft.response().text().equals(answer.text()))
        ? new Provenance(Origin.MODEL, Review.ACCEPTED)
        : Provenance.REVIEWER;
  }
}
