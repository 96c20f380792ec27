package org.roadsight.data.predictions;

import static java.util.Objects.requireNonNullElse;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.chat.Coordinates;
import org.roadsight.core.chat.Profile;
import org.roadsight.core.picture.Size;
import org.roadsight.data.published.BoxScale;
import org.roadsight.data.scoring.Rules;
import org.roadsight.data.scoring.WrittenBoxes.Numbers;

/**
 * What the numbers of boxes measure in files of predictions, as far as the user has said.
 *
 * @param answers by default, the same as the references
 * @param references only for LTD, whose paper and scripts disagree
 */
public record BoxScales(Optional<Coordinates> answers, Optional<Coordinates> references) {
  public static final BoxScales UNSTATED = new BoxScales(Optional.empty(), Optional.empty());

  private static final Pattern SPELLING =
      Pattern.compile("(?i)([a-z][\\w.-]*)? *(?:([1-9]\\d{0,5})(?:x([1-9]\\d{0,5}))?)?");
  private static final Size WIDESCREEN = new Size(1920, 1080);

  /** IoU does not depend on a scale that both boxes share, so any with room for them will do. */
  private static final Coordinates ROOMY = BoxScale.PIXELS.on(new Size(100_000, 100_000));

  private static final Coordinates UNKNOWN = new Coordinates(Profile.UNKNOWN, WIDESCREEN);

  /** So many boxes in thousandths would not all lie in the picture's top left. */
  private static final int ENOUGH_BOXES = 30;

  /** The two scales, and what the user should know of how they were settled. */
  record Settled(Coordinates answers, Coordinates references, List<String> notes) {}

  /** A profile, "resized", a size in pixels or a profile and a size: "unit", "616x336". */
  public static Coordinates parse(String text) {
    Matcher match = SPELLING.matcher(text.strip());
    if (text.isBlank() || !match.matches() || text.equalsIgnoreCase("pixels")) {
      throw new RoadsightException(
          "\"%s\" is no scale of boxes. Give unit, percent, thousandths, resized, a profile, or pixels as in 1920x1080."
              .formatted(text));
    }
    String name = requireNonNullElse(match.group(1), Profile.QWEN2_5_VL.key());
    if (match.group(2) == null) {
      if (name.equalsIgnoreCase(BoxScale.RESIZED.key())) {
        return BoxScale.RESIZED.on(WIDESCREEN);
      }
      var sizeless = new Coordinates(Profile.named(name), WIDESCREEN);
      if (needsSize(sizeless)) {
        throw new RoadsightException(
            "The boxes of %s depend on the picture. Add its size as the model saw it, as in \"%s 616x336\"."
                .formatted(name, name));
      }
      return sizeless;
    }
    int width = Integer.parseInt(match.group(2));
    int height = match.group(3) == null ? width : Integer.parseInt(match.group(3));
    return new Coordinates(Profile.named(name), new Size(width, height));
  }

  static String write(Coordinates scale) {
    return scale.profile().key() + (needsSize(scale) ? " " + scale.picture() : "");
  }

  /**
   * Numbers never decide the scale of a model's boxes. They only show when the default is wrong,
   * and then the boxes are unscored.
   */
  Settled settle(Format format, Rules rules, List<Numbers> truth, List<Numbers> said) {
    BoxScale likely = format == Format.MITS ? BoxScale.UNIT : likely(truth);
    if (answers.isEmpty()) {
      Coordinates shared = format == Format.MITS ? Coordinates.UNIT : references.orElse(ROOMY);
      boolean literal = format != Format.MITS && (rules == Rules.AUTHORS || truth.isEmpty());
      return literal || !mostlyUnlike(said, likely)
          ? new Settled(shared, shared, List.of())
          : new Settled(UNKNOWN, shared, List.of());
    }
    Coordinates given = answers.get();
    if (format == Format.MITS || references.isPresent()) {
      return new Settled(
          given, format == Format.MITS ? Coordinates.UNIT : references.get(), List.of());
    }
    if (likely == BoxScale.PIXELS && !needsSize(given)) {
      throw new RoadsightException(
          "The references' boxes are in pixels. Give the pictures' size, as in --reference-scale 1920x1080.");
    }
    Coordinates taken = likely == BoxScale.PIXELS ? given : likely.on(WIDESCREEN);
    return new Settled(
        given,
        taken,
        List.of(
            "By their numbers, the references' boxes were taken to be %s. If they are not, give --reference-scale."
                .formatted(taken.boxForm())));
  }

  private BoxScale likely(List<Numbers> truth) {
    boolean resizedIsCredible =
        truth.size() >= ENOUGH_BOXES
            || answers.filter(BoxScale.RESIZED.on(WIDESCREEN)::agreesWith).isPresent();
    return Arrays.stream(BoxScale.values())
        .filter(scale -> scale != BoxScale.RESIZED || resizedIsCredible)
        .filter(scale -> truth.stream().allMatch(scale::holds))
        .findFirst()
        .orElseThrow();
  }

  private static boolean mostlyUnlike(List<Numbers> said, BoxScale scale) {
    List<Numbers> boxes = said.stream().filter(it -> it.third() > 0).toList();
    long unlike =
        boxes.stream()
            .filter(it -> !scale.holds(it) || (scale != BoxScale.UNIT && BoxScale.UNIT.holds(it)))
            .count();
    return 2 * unlike > boxes.size();
  }

  private static boolean needsSize(Coordinates scale) {
    return !new Coordinates(scale.profile(), WIDESCREEN)
        .agreesWith(new Coordinates(scale.profile(), new Size(1, 1)));
  }
}
