package org.roadsight.data.scoring;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.stream.IntStream;
import org.roadsight.data.samples.Reference;
import org.roadsight.data.samples.Reference.Cameras;
import org.roadsight.data.samples.Reference.Risks;

/**
 * Test cameras are unseen, so all that blind can learn of an answer about several cameras is their
 * places: "the second one". Other kinds of answer pass through unchanged.
 */
final class Places {
  private Places() {}

  /** With each camera's place for its name. */
  static Reference of(Reference answer) {
    List<String> places =
        IntStream.range(0, shown(answer).size()).mapToObj(Integer::toString).toList();
    return renamed(answer, places);
  }

  /** With the names of the cameras that a question shows, given the kind of its answer. */
  static Reference filled(Reference answer, Reference kind) {
    return renamed(answer, shown(kind));
  }

  private static List<String> shown(Reference answer) {
    return switch (answer) {
      case Cameras cameras -> cameras.shown();
      case Risks risks -> risks.scope().cameras();
      default -> List.of();
    };
  }

  private static Reference renamed(Reference answer, List<String> names) {
    List<String> old = shown(answer);
    if (old.size() != names.size()) {
      return answer;
    }
    return switch (answer) {
      case Cameras(var risky, _) ->
          new Cameras(Lists.transform(risky, it -> names.get(old.indexOf(it))), names);
      case Risks(var risks, var scope, _) ->
          new Risks(
              Lists.transform(risks, it -> it.at(names.get(old.indexOf(it.camera())))),
              new Risks.Scope(names, scope.factors(), List.of()));
      default -> answer;
    };
  }
}
