package org.roadsight.jobs.writing;

import com.google.common.collect.Streams;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.files.Sha256;
import org.roadsight.data.questions.Hazard;
import org.roadsight.data.questions.Triple;
import org.roadsight.data.samples.DatasetFrame;
import org.roadsight.data.samples.Risk;
import org.roadsight.data.scene.Presence;
import org.roadsight.data.scene.Scene;
import org.roadsight.data.writing.Draft;
import org.roadsight.data.writing.Fault;
import org.roadsight.data.writing.Prompts;
import org.roadsight.data.writing.Prompts.Pair;
import org.roadsight.data.writing.Replies;
import org.roadsight.data.writing.Response;
import org.roadsight.data.writing.RiskCheck.Report;

/**
 * For small models: the writer answers given questions with yes or no, and sees one picture at a
 * time. All questions about a picture branch from one prefix.
 */
record PlainManner(Interview interview, Prompts.Plain prompts) implements Manner {
  private static final int CAPTION_TOKENS = 64;
  private static final int VERDICT_TOKENS = 4;

  /** Whether one picture of a triple shows one hazard. */
  private record Look(DatasetFrame picture, String factor) {}

  @Override
  public int captionTokens() {
    return CAPTION_TOKENS;
  }

  @Override
  public List<Yield<Draft>> questions(List<Brief> briefs, List<String> captions) {
    List<Ask<Boolean>> asks =
        Streams.zip(
                briefs.stream(),
                captions.stream(),
                (brief, caption) ->
                    verdicts(
                        brief.subject().shown(),
                        brief.fill(prompts.context(), caption, ""),
                        pairs(brief).flatMap(it -> Stream.of(it.question(), it.opposite()))))
            .toList();
    return Streams.zip(briefs.stream(), interview.ask(asks).stream(), this::drafts).toList();
  }

  @Override
  public List<Yield<Report>> risks(List<Triple> triples) {
    List<Ask<Boolean>> asks = new ArrayList<>();
    for (Triple triple : triples) {
      for (Scene scene : triple.scenes()) {
        asks.add(
            verdicts(
                picture(scene, triple),
                Ask.Text.of(""),
                triple.hazards().stream().map(this::question)));
      }
    }
    Iterator<Ask.Result<Boolean>> verdicts =
        interview.ask(asks).stream().flatMap(List::stream).iterator();
    List<Yield<Look>> found = new ArrayList<>();
    for (Triple triple : triples) {
      List<Look> seen = new ArrayList<>();
      String trouble = null;
      for (Scene scene : triple.scenes()) {
        for (Hazard hazard : triple.hazards()) {
          Ask.Result<Boolean> verdict = verdicts.next();
          trouble = trouble == null ? verdict.trouble() : trouble;
          if (verdict.value().orElse(false)) {
            seen.add(new Look(picture(scene, triple), hazard.factor()));
          }
        }
      }
      found.add(new Yield<>(trouble == null ? seen : List.of(), trouble));
    }
    return explained(found);
  }

  private List<Yield<Report>> explained(List<Yield<Look>> found) {
    List<Ask<String>> asks =
        found.stream()
            .flatMap(it -> it.all().stream())
            .map(
                it ->
                    new Ask<>(
                        it.picture(),
                        Ask.Text.of(about(prompts.explanation(), it.factor())),
                        caption()))
            .toList();
    Iterator<Ask.Result<String>> explanations = interview.askOnce(asks).iterator();
    List<Yield<Report>> reports = new ArrayList<>();
    for (Yield<Look> looks : found) {
      List<Report> own = new ArrayList<>();
      for (Look look : looks.all()) {
        var risk = new Risk(look.picture().camera(), look.factor(), List.of(), null);
        own.add(new Report(risk, explanations.next().value().orElse("")));
      }
      reports.add(new Yield<>(own, looks.trouble()));
    }
    return reports;
  }

  private Yield<Draft> drafts(Brief brief, List<Ask.Result<Boolean>> results) {
    Iterator<Ask.Result<Boolean>> next = results.iterator();
    List<Draft> drafts = new ArrayList<>();
    for (Pair pair : pairs(brief).toList()) {
      Optional<Boolean> straight = next.next().value();
      Optional<Boolean> opposite = next.next().value();
      if (straight.isPresent() && opposite.isPresent()) {
        drafts.add(draft(brief, pair, straight.get(), opposite.get()));
      }
    }
    return new Yield<>(
        drafts,
        results.stream()
            .map(Ask.Result::trouble)
            .filter(Objects::nonNull)
            .findFirst()
            .orElse(null));
  }

  /** The lot is the same for all writers, so that their answers can be compared. */
  private Draft draft(Brief brief, Pair pair, boolean straight, boolean opposite) {
    boolean turned =
        Sha256.ofValue(List.of(brief.scene().frame().id(), pair.question())).charAt(0) < '8';
    Response response = Response.yesOrNo(turned ? opposite : straight, "");
    @Nullable Fault fault =
        straight != opposite
            ? null
            : new Fault(
                Fault.Check.UNCLEAR,
                "gives the same answer to \"%s\""
                    .formatted(turned ? pair.question() : pair.opposite()));
    return new Draft(
        interview.writer(),
        pair.task(),
        turned ? pair.opposite() : pair.question(),
        response,
        fault);
  }

  private Stream<Pair> pairs(Brief brief) {
    return prompts.questions().stream()
        .filter(
            pair ->
                pair.classNames().isEmpty()
                    || pair.classNames().stream()
                        .flatMap(name -> brief.taxonomy().find(name).stream())
                        .anyMatch(of -> brief.scene().presence(of) == Presence.YES));
  }

  private Ask<Boolean> verdicts(DatasetFrame shown, Ask.Text context, Stream<String> questions) {
    return new Ask<>(
        shown,
        context,
        questions
            .map(it -> Ask.Text.of(Prompts.fill(prompts.yesOrNo(), Map.of("question", it))))
            .toList(),
        new Ask.Form<>(
            "yes or no", VERDICT_TOKENS, prompts.retry(), it -> Replies.yesOrNo(it.text())));
  }

  private String question(Hazard hazard) {
    return prompts
        .hazards()
        .getOrDefault(hazard.factor(), about(prompts.otherHazard(), hazard.factor()));
  }

  private static String about(String prompt, String factor) {
    return Prompts.fill(prompt, Map.of("factor", factor));
  }

  private static DatasetFrame picture(Scene scene, Triple triple) {
    return DatasetFrame.of(scene.frame(), triple.frame().side());
  }
}
