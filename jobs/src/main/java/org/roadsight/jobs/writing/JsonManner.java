package org.roadsight.jobs.writing;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import java.util.List;
import java.util.Map;
import org.roadsight.core.RoadsightException;
import org.roadsight.data.questions.Triple;
import org.roadsight.data.samples.Reference.Risks;
import org.roadsight.data.writing.Draft;
import org.roadsight.data.writing.JsonReplies;
import org.roadsight.data.writing.Prompts;
import org.roadsight.data.writing.RiskCheck;
import org.roadsight.data.writing.RiskCheck.Report;

/** The writer makes up its own questions, and sees a triple as a whole. */
record JsonManner(Interview interview, Prompts.Json prompts, RiskCheck check) implements Manner {
  private static final int CAPTION_TOKENS = 256;
  private static final int JSON_TOKENS = 768;
  private static final int TRIAL_TOKENS = 128;

  /** Whether the writer can do as these prompts ask. */
  boolean passesTrial() {
    var ask = new Ask<>(null, Ask.Text.of(prompts.trial()), questionForm(TRIAL_TOKENS));
    Ask.Result<List<Draft>> result = interview.askOnce(List.of(ask)).getFirst();
    if (!result.answered()) {
      throw new RoadsightException(
          "%s did not answer (%s). Try again, or give --writer-style json or plain."
              .formatted(interview.writer(), result.trouble()));
    }
    return result.value().stream()
        .flatMap(List::stream)
        .anyMatch(draft -> draft.response().yes() != null && draft.question().endsWith("?"));
  }

  @Override
  public int captionTokens() {
    return CAPTION_TOKENS;
  }

  @Override
  public List<Yield<Draft>> questions(List<Brief> briefs, List<String> captions) {
    return yields(
        Streams.zip(
                briefs.stream(),
                captions.stream(),
                (brief, caption) ->
                    new Ask<>(
                        brief.subject().shown(),
                        brief.fill(prompts.questions(), caption, ""),
                        questionForm(JSON_TOKENS)))
            .toList());
  }

  @Override
  public List<Yield<Report>> risks(List<Triple> triples) {
    var form = new Ask.Form<>("JSON", JSON_TOKENS, prompts.retry(), JsonReplies::risks);
    return yields(
        Lists.transform(triples, it -> new Ask<>(it.frame(), prompt(it.risks().scope()), form)));
  }

  private Ask.Text prompt(Risks.Scope scope) {
    String factors =
        scope.factors().stream()
            .map(it -> it.name() + " (" + String.join(" or ", it.causes()) + ")")
            .collect(joining(", "));
    String directions =
        scope.cameras().stream()
            .map(camera -> camera + ": " + orUnknown(check.directions(camera)))
            .collect(joining("\n"));
    String cameras = String.join(", ", scope.cameras());
    return Ask.Text.of(
        Prompts.fill(
            prompts.risks(),
            Map.of("cameras", cameras, "factors", factors, "directions", directions)));
  }

  private static String orUnknown(List<String> directions) {
    return directions.isEmpty() ? "unknown" : String.join(", ", directions);
  }

  private Ask.Form<List<Draft>> questionForm(int tokens) {
    return new Ask.Form<>(
        "JSON", tokens, prompts.retry(), it -> JsonReplies.questions(it, interview.writer()));
  }

  private <T> List<Yield<T>> yields(List<Ask<List<T>>> asks) {
    return interview.askOnce(List.copyOf(asks)).stream()
        .map(it -> new Yield<>(it.value().orElse(List.of()), it.trouble()))
        .toList();
  }
}
