package org.roadsight.data.judging;

import static java.util.stream.Collectors.joining;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.roadsight.data.text.TextFile;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/**
 * What judges are told. Every text that a model wrote reaches them as a JSON string, so that it
 * cannot end its own quotation or open a line of its own.
 */
public record Prompts(
    String preamble,
    String mits,
    String gptScore,
    String codaGeneral,
    String codaRegion,
    String codaSuggestion,
    String yesOrNo) {
  public static final String FILE = "judges.yaml";

  private static final JsonMapper JSON = JsonMapper.shared();
  private static final Pattern PLACE = Pattern.compile("\\{(question|reference|answer)}");

  public static Prompts read(TextFile file) {
    return file.yaml(Prompts.class);
  }

  String instructions(Rubric rubric) {
    return preamble
        + "\n"
        + switch (rubric) {
          case MITS -> mits;
          case GPT_SCORE -> gptScore;
          case CODA_GENERAL -> codaGeneral;
          case CODA_REGION -> codaRegion;
          case CODA_SUGGESTION -> codaSuggestion;
        };
  }

  static String material(Hearing hearing) {
    ObjectNode material = JSON.createObjectNode();
    if (!hearing.rubric().isCoda()) {
      material.put("question", hearing.question());
    }
    material.set("references", JSON.valueToTree(hearing.references()));
    return JSON.writeValueAsString(material.put("answer", hearing.answer()));
  }

  String plainQuestion(Hearing hearing) {
    return PLACE
        .matcher(yesOrNo.strip())
        .replaceAll(place -> Matcher.quoteReplacement(filling(place.group(1), hearing)));
  }

  private static String filling(String place, Hearing hearing) {
    return switch (place) {
      case "question" -> JSON.writeValueAsString(hearing.question());
      case "answer" -> JSON.writeValueAsString(hearing.answer());
      default ->
          hearing.references().stream().map(JSON::writeValueAsString).collect(joining(" or "));
    };
  }
}
