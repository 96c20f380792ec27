package org.roadsight.jobs.report;

import static java.util.Comparator.comparing;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.collect.Multiset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.roadsight.data.samples.Reference;
import org.roadsight.data.samples.Sample;
import org.roadsight.data.samples.Task;
import org.roadsight.data.scoring.Evaluation;
import org.roadsight.data.scoring.ModelResult;
import org.roadsight.data.scoring.Role;

/** Chooses the cases to show. Questions go by their position in the evaluation. */
final class Curator {
  private static final int CASES = 3;
  private static final int MOST_CANDIDATES = 2000;

  private final Evaluation evaluation;
  private final Album album;
  private final List<ModelResult> models;

  Curator(Evaluation evaluation, Album album) {
    this.evaluation = evaluation;
    this.album = album;
    this.models = compared(evaluation);
  }

  /** The first tuned model, after its base; else the first two models that see. */
  private static List<ModelResult> compared(Evaluation evaluation) {
    var seeing = evaluation.models().stream().filter(model -> model.role() != Role.BLIND);
    return Stream.concat(evaluation.gains().stream(), evaluation.pairs().stream())
        .filter(gain -> gain.baselineRole() != Role.BLIND)
        .findFirst()
        .map(gain -> Set.of(gain.baseline(), gain.model()))
        .map(pair -> seeing.filter(model -> pair.contains(model.name())))
        .orElseGet(() -> seeing.limit(1))
        .toList();
  }

  List<Gallery> galleries() {
    if (models.isEmpty()) {
      return List.of();
    }
    ModelResult before = models.getFirst();
    ModelResult after = models.getLast();
    List<Gallery> galleries = new ArrayList<>();
    for (Task task : Maps.filterValues(after.overall().tasks(), it -> it.n() > 0).keySet()) {
      if (models.size() == 1) {
        galleries.add(gallery(task, "the model fails", i -> fails(after, i)));
      } else {
        String fixed =
            after.role() == Role.TUNED ? "fixed by tuning" : "only " + after.name() + " passes";
        galleries.add(gallery(task, fixed, i -> fails(before, i) && passes(after, i)));
        if (after.role() != Role.TUNED) {
          galleries.add(
              gallery(
                  task,
                  "only " + before.name() + " passes",
                  i -> passes(before, i) && fails(after, i)));
        }
        galleries.add(gallery(task, "both models fail", i -> fails(before, i) && fails(after, i)));
      }
    }
    return galleries;
  }

  private boolean passes(ModelResult model, int question) {
    double least = evaluation.terms().passMark(sample(question));
    return model.answers().get(question).grade().mark().orElse(-1) >= least;
  }

  private boolean fails(ModelResult model, int question) {
    return model.answers().get(question).grade().mark().isPresent() && !passes(model, question);
  }

  private Gallery gallery(Task task, String outcome, IntPredicate wentThatWay) {
    int[] asked =
        IntStream.range(0, evaluation.questions().size())
            .filter(i -> sample(i).task() == task)
            .toArray();
    List<Integer> found = IntStream.of(asked).filter(wentThatWay).boxed().toList();
    long none = found.stream().filter(i -> sample(i).reference().saysNone()).count();
    return new Gallery(
        Words.task(task) + ": " + outcome,
        "%s of %s%s"
            .formatted(
                Words.number(found.size()),
                Words.count(asked.length, "question"),
                none == 0 ? "" : "; for " + Words.number(none) + " of them the answer is “none”"),
        varied(found).stream().map(i -> Case.of(evaluation, i, models, album)).toList());
  }

  /** Prefers something to see, then another camera, then boxes, then another kind of question. */
  private List<Integer> varied(List<Integer> found) {
    Multiset<String> cameras = HashMultiset.create();
    Multiset<String> kinds = HashMultiset.create();
    Comparator<Integer> preference =
        comparing((Integer i) -> sample(i).reference().saysNone())
            .thenComparingInt(i -> cameras.count(evaluation.questions().get(i).camera()))
            .thenComparing(i -> !(sample(i).reference() instanceof Reference.Boxes))
            .thenComparingInt(
                i -> kinds.count(sample(i).category()) + kinds.count(sample(i).template()))
            // Not the first in order, which would take every case from the same few frames.
            .thenComparingInt(i -> sample(i).id().hashCode());
    int step = Math.ceilDiv(found.size() + 1, MOST_CANDIDATES);
    Set<Integer> left =
        new LinkedHashSet<>(Lists.transform(Lists.partition(found, step), List::getFirst));
    List<Integer> chosen = new ArrayList<>();
    while (chosen.size() < CASES && !left.isEmpty()) {
      Integer best = Collections.min(left, preference);
      left.remove(best);
      chosen.add(best);
      cameras.add(evaluation.questions().get(best).camera());
      Collections.addAll(kinds, sample(best).category(), sample(best).template());
    }
    return chosen;
  }

  private Sample sample(int question) {
    return evaluation.questions().get(question).sample();
  }
}
