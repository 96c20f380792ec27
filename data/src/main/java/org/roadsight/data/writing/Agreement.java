package org.roadsight.data.writing;

import static java.util.Comparator.comparingDouble;
import static java.util.Comparator.comparingInt;

import java.util.Collection;
import java.util.List;
import java.util.Objects;

/** What several reviewers' decisions come to, after LTD's top-k selection. */
final class Agreement {
  private final List<Response> answers;
  private final int rejections;

  Agreement(Collection<Decision> decisions) {
    this.answers = decisions.stream().map(Decision::response).filter(Objects::nonNull).toList();
    this.rejections = decisions.size() - answers.size();
  }

  /** The largest group of agreeing answers wins, if it outnumbers each other and the rejections. */
  State state() {
    List<Response> group = largestGroup(answers);
    int rival = largestGroup(answers.stream().filter(it -> !group.contains(it)).toList()).size();
    if (group.size() > Math.max(rival, rejections)) {
      return State.ACCEPTED;
    }
    return rejections > group.size() ? State.REJECTED : State.DISPUTED;
  }

  /** The answers of the largest group, each once; first the one most like the others. */
  List<Response> ranked() {
    List<Response> group = largestGroup(answers);
    return group.stream().distinct().sorted(comparingDouble(one -> -likeness(one, group))).toList();
  }

  private static double likeness(Response one, List<Response> group) {
    return group.stream().mapToDouble(other -> Prose.overlap(one.text(), other.text())).sum();
  }

  private static List<Response> largestGroup(List<Response> answers) {
    return answers.stream()
        .map(one -> answers.stream().filter(one::agreesWith).toList())
        .max(comparingInt(List::size))
        .orElse(List.of());
  }
}
