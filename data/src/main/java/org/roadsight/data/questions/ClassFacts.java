package org.roadsight.data.questions;

import java.util.List;
import java.util.stream.Stream;
import org.roadsight.data.samples.Reference;
import org.roadsight.data.scene.Presence;
import org.roadsight.data.scene.SceneClass;

/** Whether, how many and where, for one class at a time. */
final class ClassFacts {
  /** Longer lists cost many tokens and teach little. */
  private static final int MOST_BOXES = 3;

  private ClassFacts() {}

  static Stream<Fact> presence(Evidence frame) {
    return frame.asked().stream()
        .filter(of -> of.recognised() && !isLeftToItsKinds(frame, of))
        .map(of -> Fact.about(of, new Reference.YesNo(frame.presence(of) == Presence.YES)));
  }

  /** The options are the same throughout a source, so that they tell nothing about the frame. */
  static Stream<Fact> kinds(Evidence frame) {
    return frame.asked().stream()
        .filter(SceneClass::recognised)
        .mapMulti(
            (category, facts) -> {
              List<SceneClass> kinds = frame.kindsOf(category);
              if (kinds.size() > 1 && names(frame, kinds, Presence.UNKNOWN).isEmpty()) {
                List<String> options = kinds.stream().map(SceneClass::name).toList();
                var answer = new Reference.Names(names(frame, kinds, Presence.YES), options);
                facts.accept(Fact.about(category, answer));
              }
            });
  }

  static Stream<Fact> counts(Evidence frame) {
    return frame.asked().stream()
        .filter(SceneClass::counted)
        .flatMap(
            of ->
                frame.scene().count(of).stream()
                    .mapToObj(count -> Fact.about(of, new Reference.Count(count))));
  }

  static Stream<Fact> boxes(Evidence frame) {
    return frame
        .located()
        .filter(of -> frame.boxes(of).size() <= MOST_BOXES)
        .map(of -> Fact.about(of, new Reference.Boxes(frame.boxes(of))));
  }

  static Stream<Fact> everyBox(Evidence frame, Template template) {
    return frame.asked().stream()
        .filter(of -> template.classNames().contains(of.name()) && frame.scene().isComplete(of))
        .filter(of -> frame.boxes(of).size() <= Templates.MOST_GROUNDED)
        .map(of -> Fact.about(of, new Reference.Boxes(frame.boxes(of))));
  }

  /** A lone box is left to {@link #boxes}, which has the same answer. */
  static Stream<Fact> largestBoxes(Evidence frame) {
    return frame
        .located()
        .filter(of -> frame.boxes(of).size() > 1)
        .flatMap(
            of ->
                frame.largest(of).stream()
                    .map(box -> Fact.about(of, new Reference.Boxes(List.of(box)))));
  }

  static List<String> names(Evidence frame, List<SceneClass> classes, Presence presence) {
    return classes.stream()
        .filter(of -> frame.presence(of) == presence)
        .map(SceneClass::name)
        .toList();
  }

  /** Asking for the category would always be answered "yes", or would repeat its only kind. */
  private static boolean isLeftToItsKinds(Evidence frame, SceneClass category) {
    return !frame.kindsOf(category).isEmpty()
        && (!frame.source().isEverAbsent(category) || category.subcategories().size() == 1);
  }
}
