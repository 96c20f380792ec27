package org.roadsight.data.predictions;

import static org.roadsight.data.published.BoxScale.ENOUGH_BOXES;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.chat.Coordinates;
import org.roadsight.core.chat.Profile;
import org.roadsight.core.picture.Box;
import org.roadsight.core.picture.Size;
import org.roadsight.data.published.BoxScale;
import org.roadsight.data.samples.Task;
import org.roadsight.data.scoring.Rules;
import org.roadsight.data.scoring.WrittenBoxes;
import org.roadsight.data.scoring.WrittenBoxes.Numbers;

/**
 * Settles the scales of the references' boxes and of each model's. Numbers never decide the scale
 * of a model's boxes. They only show when it is wrong, and then the boxes are unscored.
 */
final class Scaling {
  /** IoU does not depend on a scale that both boxes share, and this one clips neither. */
  private static final Coordinates ROOMY = BoxScale.PIXELS.on(new Size(100_000, 100_000));

  private static final Coordinates UNKNOWN = new Coordinates(Profile.UNKNOWN, BoxScales.WIDESCREEN);
  private static final Coordinates RESIZED = BoxScale.RESIZED.on(BoxScales.WIDESCREEN);

  /** Resized pixels reach 0.616 as far as thousandths do. */
  private static final double SHORT_REACH = 2 / 3.0;

  private static final int BOXES_LOOKED_AT = 2000;

  private final BoxScales given;
  private final List<Numbers> truth;

  /** LTD's script takes numbers as they stand. */
  private final boolean literal;

  private final Map<String, Coordinates> ofRecords = new HashMap<>();
  private final Predicate<Numbers> fitsReferences;
  private final Coordinates references;
  private final List<String> notes = new ArrayList<>();

  /** Takes the boxes of LTD's references. Those of MITS are known to be from 0 to 1. */
  Scaling(
      Format format,
      Rules rules,
      BoxScales given,
      List<Numbers> truth,
      List<Submission> submissions) {
    this.given = given;
    this.truth = truth;
    this.literal = format != Format.MITS && rules == Rules.AUTHORS;
    submissions.stream()
        .flatMap(Scaling::placing)
        .map(Prediction::boxScale)
        .filter(it -> !it.isEmpty())
        .forEach(it -> ofRecords.computeIfAbsent(it, BoxScales::parse));
    List<Coordinates> stated =
        Stream.concat(given.answers().values().stream(), ofRecords.values().stream())
            .filter(Coordinates::areKnown)
            .toList();
    BoxScale likely = truth.isEmpty() ? BoxScale.UNIT : likely(stated);
    this.fitsReferences =
        given.references().filter(_ -> !truth.isEmpty()).map(Scaling::fits).orElse(fits(likely));
    this.references = truth.isEmpty() ? Coordinates.UNIT : ofLtd(likely, stated);
  }

  static List<Numbers> boxes(Stream<String> texts) {
    return texts.flatMap(it -> WrittenBoxes.numbers(it).stream()).limit(BOXES_LOOKED_AT).toList();
  }

  Coordinates references() {
    return references;
  }

  /** What the user should know of how the scales were settled. */
  List<String> notes() {
    return notes;
  }

  /**
   * The scale of each of its records: as the user says, else as the record does, else the
   * references'.
   */
  Function<Prediction, Coordinates> of(Submission submission) {
    Optional<Coordinates> stated = given.of(submission.name());
    List<Numbers> said =
        boxes(
                placing(submission)
                    .filter(it -> stated.isPresent() || it.boxScale().isEmpty())
                    .map(Prediction::answer)
                    .filter(Objects::nonNull))
            .stream()
            .filter(it -> it.third() > 0)
            .toList();
    long unlike =
        said.stream().filter(stated.map(Scaling::fits).orElse(fitsReferences).negate()).count();
    if (2 * unlike > said.size() && (stated.isPresent() || !literal)) {
      return _ -> UNKNOWN;
    }
    if (stated.isEmpty()
        && said.size() >= ENOUGH_BOXES
        && reach(said) < SHORT_REACH * reach(truth)) {
      notes.add(
          "All boxes of %1$s lie in the top left of the references', as if in a smaller scale. Say which with --box-scale %1$s=SCALE."
              .formatted(submission.name()));
      if (!literal) {
        return _ -> UNKNOWN;
      }
    }
    return record -> {
      Coordinates own = stated.orElse(ofRecords.getOrDefault(record.boxScale(), references));
      return own.areKnown() && references.equals(ROOMY) ? ROOMY : own;
    };
  }

  private BoxScale likely(List<Coordinates> stated) {
    boolean resizedIsCredible =
        truth.size() >= ENOUGH_BOXES || stated.stream().anyMatch(RESIZED::agreesWith);
    return Arrays.stream(BoxScale.values())
        .filter(scale -> scale != BoxScale.RESIZED || resizedIsCredible)
        .filter(scale -> truth.stream().allMatch(scale::holds))
        .findFirst()
        .orElseThrow();
  }

  private Coordinates ofLtd(BoxScale likely, List<Coordinates> stated) {
    if (stated.isEmpty()) {
      return ROOMY;
    }
    Coordinates taken = given.references().orElseGet(() -> inferred(likely, stated));
    if (stated.stream().allMatch(taken::agreesWith)) {
      return ROOMY;
    }
    if (!truth.stream().allMatch(within(taken))) {
      throw new RoadsightException(
          "Some of the references' boxes do not fit %s: their pictures have another shape, or --reference-scale is wrong. Give answers in the references' scale, or use \"eval\", which knows each picture's size."
              .formatted(taken.boxForm()));
    }
    return taken;
  }

  private Coordinates inferred(BoxScale likely, List<Coordinates> stated) {
    Coordinates taken =
        likely != BoxScale.PIXELS
            ? likely.on(BoxScales.WIDESCREEN)
            : stated.stream()
                .filter(BoxScales::needsSize)
                .filter(it -> truth.stream().allMatch(fits(it)))
                .findFirst()
                .orElseThrow(
                    () ->
                        new RoadsightException(
                            "The references' boxes are in pixels. Give the pictures' size, as in --reference-scale 1920x1080."));
    notes.add(
        "By their numbers, the references' boxes were taken to be %s. If they are not, give --reference-scale."
            .formatted(taken.boxForm()));
    return taken;
  }

  private static Predicate<Numbers> fits(BoxScale scale) {
    return box -> scale.holds(box) && (scale == BoxScale.UNIT || !BoxScale.UNIT.holds(box));
  }

  private static Predicate<Numbers> fits(Coordinates scale) {
    boolean unit = corner(scale).get(2) <= 1;
    return within(scale).and(box -> unit || !BoxScale.UNIT.holds(box));
  }

  private static Predicate<Numbers> within(Coordinates scale) {
    List<Double> corner = corner(scale);
    return box -> BoxScale.within(box, corner.get(2), corner.get(3));
  }

  private static List<Double> corner(Coordinates scale) {
    return scale.numbers(new Box(0, 0, 1, 1)).stream().map(Double::valueOf).toList();
  }

  private static double reach(List<Numbers> boxes) {
    return boxes.stream().mapToDouble(it -> Math.max(it.third(), it.fourth())).max().orElse(0);
  }

  private static Stream<Prediction> placing(Submission submission) {
    return submission.predictions().stream()
        .filter(it -> it.task() == Task.LOCALIZATION || it.task() == Task.GROUNDING);
  }
}
