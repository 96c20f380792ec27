package org.roadsight.jobs.writing;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.roadsight.data.samples.DatasetFrame;
import org.roadsight.data.samples.Reference;
import org.roadsight.data.samples.Reference.Risks;
import org.roadsight.data.samples.Risk;
import org.roadsight.data.samples.Sample;
import org.roadsight.data.samples.Task;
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
  private static final String ANSWER_FORM = " Answer yes or no.";

  private final WritingStore store;
  private final int mostReferences;

  /** By the ID of what is shown: the subjects that the dataset has not come to yet. */
  private final Map<String, Subject> waiting = new LinkedHashMap<>();

  WrittenSamples(WritingStore store, Basis basis, int mostReferences) {
    this.store = store;
    this.mostReferences = mostReferences;
    store.subjects().stream()
        .filter(basis::isCurrent)
        .forEach(it -> waiting.put(it.shown().id(), it));
  }

  @Override
  public List<Sample> amend(DatasetFrame frame, List<Sample> byRule) {
    Subject subject = waiting.remove(frame.id());
    if (subject == null) {
      return byRule;
    }
    List<Sample> samples = new ArrayList<>(byRule);
    for (Item item : store.items(List.of(subject.key()))) {
      if (item.references().isEmpty()
          || (item.state() != State.ACCEPTED && frame.side() != Side.TRAIN)) {
        continue;
      }
      if (item.kind().task() == Task.RISK) {
        samples.replaceAll(sample -> withRisks(sample, item).orElse(sample));
      } else {
        samples.add(sample(item));
      }
    }
    return samples;
  }

  /** Triples are drawn anew when a label or the seed changes. What was paid for is kept. */
  @Override
  public void addOthers(BiConsumer<DatasetFrame, List<Sample>> dataset) {
    for (Subject subject : List.copyOf(waiting.values())) {
      if (subject.risks() != null) {
        List<Sample> byRule = List.of(subject.risks());
        List<Sample> samples = amend(subject.shown(), byRule);
        if (!samples.equals(byRule)) {
          dataset.accept(subject.shown(), samples);
        }
      }
    }
  }

  private static Sample sample(Item item) {
    Response answer = item.references().getFirst();
    boolean closed = item.kind().isYesOrNo();
    return new Sample(
        item.subject().frames(),
        item.kind().task(),
        item.kind().template(),
        Sample.SCENE,
        closed ? item.gist() : Sample.SCENE,
        closed ? item.question() + ANSWER_FORM : item.question(),
        closed
            ? new Reference.YesNo(requireNonNull(answer.yes()))
            : new Reference.Text(answer.text()),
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
