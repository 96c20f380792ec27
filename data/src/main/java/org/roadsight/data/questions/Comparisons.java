package org.roadsight.data.questions;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.roadsight.core.picture.Box;
import org.roadsight.data.samples.Reference.Choice;
import org.roadsight.data.scene.SceneClass;

/** Left or right, more or fewer, nearer or farther. A close call yields no question. */
final class Comparisons {
  /** Places closer than this share of the picture are not told apart. */
  private static final double MARGIN = 0.08;

  private static final double MIDDLE = 0.5;

  private Comparisons() {}

  static Stream<Fact> sidesOfPicture(Evidence frame) {
    return frame
        .located()
        .flatMap(
            of ->
                frame
                    .largest(of)
                    .flatMap(box -> side(box, new Box(MIDDLE, 0, MIDDLE, 1)))
                    .map(side -> Fact.about(of, side))
                    .stream());
  }

  static Stream<Fact> sidesOfOthers(Evidence frame) {
    return pairs(
        inView(frame),
        (one, other) ->
            frame
                .largest(one)
                .flatMap(box -> frame.largest(other).flatMap(landmark -> side(box, landmark))));
  }

  static Stream<Fact> more(Evidence frame) {
    List<SceneClass> counted = inView(frame).stream().filter(SceneClass::counted).toList();
    return greater(counted, of -> frame.boxes(of).size(), 1);
  }

  /** From a camera above the road, what stands lower in the picture is nearer. */
  static Stream<Fact> nearer(Evidence frame) {
    List<SceneClass> onTheGround = inView(frame).stream().filter(SceneClass::counted).toList();
    return greater(
        onTheGround,
        of -> frame.boxes(of).stream().mapToDouble(Box::y2).max().orElseThrow(),
        MARGIN);
  }

  /** Asked only if the answer holds on whichever side the boxes across the middle are counted. */
  static Stream<Fact> busierHalves(Evidence frame, Template template) {
    return frame.classesOf(template).stream()
        .filter(frame.scene()::isComplete)
        .mapMulti(
            (of, facts) -> {
              List<Box> boxes = frame.boxes(of);
              long left = boxes.stream().filter(box -> box.x2() < MIDDLE).count();
              long right = boxes.stream().filter(box -> box.x1() > MIDDLE).count();
              if (2 * Math.max(left, right) > boxes.size()) {
                facts.accept(Fact.about(of, leftOrRight(left > right)));
              }
            });
  }

  private static List<SceneClass> inView(Evidence frame) {
    return frame.located().filter(of -> !frame.boxes(of).isEmpty()).toList();
  }

  private static Optional<Choice> side(Box box, Box landmark) {
    boolean apart = box.x2() < landmark.x1() || landmark.x2() < box.x1();
    return apart && Math.abs(box.centreX() - landmark.centreX()) >= MARGIN
        ? Optional.of(leftOrRight(box.centreX() < landmark.centreX()))
        : Optional.empty();
  }

  private static Choice leftOrRight(boolean left) {
    return new Choice(left ? "left" : "right", List.of("left", "right"));
  }

  private static Stream<Fact> greater(
      List<SceneClass> classes, ToDoubleFunction<SceneClass> measure, double leastGap) {
    return pairs(
        classes,
        (one, other) -> {
          double gap = measure.applyAsDouble(one) - measure.applyAsDouble(other);
          List<String> options = List.of(one.name(), other.name());
          return Math.abs(gap) >= leastGap
              ? Optional.of(new Choice(options.get(gap > 0 ? 0 : 1), options))
              : Optional.empty();
        });
  }

  /** Each pair once, in the order of the taxonomy. */
  private static Stream<Fact> pairs(
      List<SceneClass> classes, BiFunction<SceneClass, SceneClass, Optional<Choice>> compare) {
    return IntStream.range(0, classes.size())
        .boxed()
        .mapMulti(
            (first, facts) -> {
              SceneClass one = classes.get(first);
              for (SceneClass other : classes.subList(first + 1, classes.size())) {
                compare.apply(one, other).map(it -> Fact.about(one, other, it)).ifPresent(facts);
              }
            });
  }
}
