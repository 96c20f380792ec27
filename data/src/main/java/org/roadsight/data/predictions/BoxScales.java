package org.roadsight.data.predictions;

import static java.util.Objects.requireNonNullElse;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.chat.Coordinates;
import org.roadsight.core.chat.Profile;
import org.roadsight.core.picture.Size;
import org.roadsight.data.published.BoxScale;

/**
 * What the numbers of boxes measure in files of predictions, as far as the user has said.
 *
 * @param answers by the name of a model, or under the empty name for all the others
 * @param references only for LTD, whose paper and scripts disagree
 */
public record BoxScales(Map<String, Coordinates> answers, Optional<Coordinates> references) {
  private static final Pattern SPELLING =
      Pattern.compile("(?i)([a-z][\\w.-]*)? *(?:([1-9]\\d{0,5})(?:x([1-9]\\d{0,5}))?)?");
  static final Size WIDESCREEN = new Size(1920, 1080);

  /** Each of the answers' scales is SCALE, or NAME=SCALE for one model. */
  public static BoxScales parse(List<String> answers, Optional<String> references) {
    Map<String, Coordinates> byName = new LinkedHashMap<>();
    for (String text : answers) {
      int sign = text.lastIndexOf('=');
      if (byName.put(text.substring(0, Math.max(0, sign)), parse(text.substring(sign + 1)))
          != null) {
        throw new RoadsightException(
            "--box-scale is given twice for the same answers. Name each model, as in --box-scale tuned=unit.");
      }
    }
    return new BoxScales(byName, references.map(BoxScales::parse));
  }

  /** A profile, "resized", a size in pixels or a profile and a size: "unit", "616x336". */
  static Coordinates parse(String text) {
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

  Optional<Coordinates> of(String model) {
    return Optional.ofNullable(answers.getOrDefault(model, answers.get("")));
  }

  /** Fails if the user speaks of a model that is not one of these. */
  void checkNames(List<String> models) {
    for (String name : answers.keySet()) {
      if (!name.isEmpty() && !models.contains(name)) {
        throw new RoadsightException(
            "No model here is called %s. Give --box-scale one of %s."
                .formatted(name, String.join(", ", models)));
      }
    }
  }

  static boolean needsSize(Coordinates scale) {
    return !new Coordinates(scale.profile(), WIDESCREEN)
        .agreesWith(new Coordinates(scale.profile(), new Size(1, 1)));
  }
}
