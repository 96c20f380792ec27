package org.roadsight.data.writing;

import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.roadsight.data.samples.Reference.Risks;
import org.roadsight.data.samples.Sample;
import org.roadsight.data.scene.Taxonomy;
import org.roadsight.data.scoring.RiskReader;
import org.roadsight.data.scoring.Vocabulary;

/** Reads the answer that a reviewer has accepted or written. */
public final class AnswerReader {
  /** "A wet road may cause an accident" reports no accident. */
  private static final Pattern OUTLOOK =
      Pattern.compile("(?i)\\b(?:could|might|may|would|can) (?:cause|lead|result|end)\\b[^.;!?]*");

  private final RiskReader risks;

  public AnswerReader(Taxonomy taxonomy) {
    this.risks = new RiskReader(taxonomy, new Vocabulary(taxonomy));
  }

  /** Empty if the text does not have the {@link #form} of an answer to the item. */
  public Optional<Response> read(Item item, String text) {
    String tidy = Prose.tidy(text);
    if (item.kind().isYesOrNo()) {
      return Response.ofYesOrNo(
          tidy.replaceFirst("(?i)^(yes|no) (?=(?:because|it|the|there)\\b)", "$1, "));
    }
    Sample byRule = item.subject().risks();
    if (byRule == null || !(byRule.reference() instanceof Risks labelled)) {
      return Optional.of(Response.caption(tidy)).filter(_ -> !tidy.isEmpty());
    }
    // A text that the item has already keeps its fields.
    return Stream.concat(
            item.drafts().stream().filter(Draft::passed).map(Draft::response),
            item.history().stream().map(Decision::response).filter(Objects::nonNull))
        .filter(known -> known.text().equals(tidy))
        .findFirst()
        .or(
            () ->
                risks
                    .read(OUTLOOK.matcher(tidy).replaceAll(""), labelled.scope())
                    .map(read -> new Response(tidy, null, read.risks())));
  }

  /** What a reviewer is told whose answer cannot be read. */
  public static String form(Kind kind) {
    return switch (kind) {
      case BACKGROUND, REASONING -> "Begin it with \"Yes.\" or \"No.\"";
      case BASE_CAPTION, OPTIMIZED_CAPTION -> "Write a caption, or reject it.";
      case RISK ->
          "Name each risk's camera and factor as the question does, or say that there is no risk.";
    };
  }
}
