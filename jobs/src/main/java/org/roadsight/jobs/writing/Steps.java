package org.roadsight.jobs.writing;

import static java.util.stream.Collectors.groupingBy;

import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import org.roadsight.data.questions.Triple;
import org.roadsight.data.scene.Scene;
import org.roadsight.data.workspace.WritingStore;
import org.roadsight.data.writing.Checks;
import org.roadsight.data.writing.Draft;
import org.roadsight.data.writing.Facts;
import org.roadsight.data.writing.Fault;
import org.roadsight.data.writing.Item;
import org.roadsight.data.writing.Kind;
import org.roadsight.data.writing.Response;
import org.roadsight.data.writing.RiskCheck;
import org.roadsight.data.writing.RiskCheck.Report;
import org.roadsight.data.writing.Step;
import org.roadsight.data.writing.Subject;
import org.roadsight.data.writing.Submission;

/** Takes one writer through the papers' steps, for a few frames or triples at a time. */
record Steps(
    Interview interview,
    Manner manner,
    Checks checks,
    RiskCheck riskCheck,
    String captionQuestion,
    WritingStore store) {
  /** MITS 3.2.3. The briefs bring step 2, the template questions. */
  void frames(List<Brief> briefs) {
    // Step 1: what is certain in the picture. A caption that the labels refute goes no further.
    List<Ask.Text> prompts =
        Lists.transform(briefs, it -> it.fill(manner.baseCaptionPrompt(), "", ""));
    List<Submission> base =
        captions(Step.BASE_CAPTION, Kind.BASE_CAPTION, briefs, prompts, checks::caption);
    store.put(base);
    List<String> captions = base.stream().map(Steps::passedText).toList();

    // Steps 3 and 4: questions, which the store puts in the review queue.
    store.put(
        Streams.zip(briefs.stream(), manner.questions(briefs, captions).stream(), this::checked)
            .toList());

    // Step 5: a caption from all that has been confirmed so far.
    Map<String, List<Item>> items =
        store.items(Lists.transform(briefs, it -> it.subject().key())).stream()
            .collect(groupingBy(item -> item.subject().key()));
    List<Ask.Text> richer =
        Streams.zip(
                briefs.stream(),
                captions.stream(),
                (brief, caption) -> {
                  List<Item> own = items.getOrDefault(brief.subject().key(), List.of());
                  return brief.fill(
                      manner.optimizedCaptionPrompt(),
                      reviewedCaption(own).orElse(caption),
                      Facts.accepted(own));
                })
            .toList();
    store.put(
        captions(
            Step.OPTIMIZED_CAPTION,
            Kind.OPTIMIZED_CAPTION,
            briefs,
            richer,
            checks::optimizedCaption));
  }

  /** LTD 3.1. The writer is told no labels and sees no other writer's answer. */
  void triples(List<Triple> triples, List<Subject> subjects) {
    List<Manner.Yield<Report>> yields = manner.risks(triples);
    List<Submission> submissions = new ArrayList<>();
    for (int index = 0; index < triples.size(); index++) {
      Subject subject = subjects.get(index);
      String trouble = yields.get(index).trouble();
      List<Draft> drafts = new ArrayList<>();
      if (trouble == null) {
        var checked = riskCheck.check(yields.get(index).all(), triples.get(index));
        String question = Objects.requireNonNull(subject.risks()).wording();
        drafts.add(draft(Kind.RISK, question, checked.response()).with(checked.fault()));
      }
      submissions.add(
          new Submission(subject, interview.writer(), Step.RISK_ANALYSIS, drafts, trouble));
    }
    store.put(submissions);
  }

  private List<Submission> captions(
      Step step,
      Kind kind,
      List<Brief> briefs,
      List<Ask.Text> prompts,
      BiFunction<String, Scene, Optional<Fault>> check) {
    List<Ask<String>> asks =
        Streams.zip(
                briefs.stream(),
                prompts.stream(),
                (brief, prompt) -> new Ask<>(brief.subject().shown(), prompt, manner.caption()))
            .toList();
    return Streams.zip(
            briefs.stream(),
            interview.askOnce(asks).stream(),
            (brief, result) -> {
              List<Draft> drafts =
                  result.value().stream()
                      .map(
                          text ->
                              draft(kind, captionQuestion, Response.caption(text))
                                  .with(check.apply(text, brief.scene())))
                      .toList();
              return new Submission(
                  brief.subject(), interview.writer(), step, drafts, result.trouble());
            })
        .toList();
  }

  private Submission checked(Brief brief, Manner.Yield<Draft> written) {
    List<Draft> drafts = checks.questions(written.all(), brief.scene(), brief.byRule());
    return new Submission(
        brief.subject(), interview.writer(), Step.QUESTIONS, drafts, written.trouble());
  }

  private Draft draft(Kind kind, String question, Response response) {
    return new Draft(interview.writer(), kind, question, response, null);
  }

  private static String passedText(Submission caption) {
    return caption.drafts().stream()
        .filter(Draft::passed)
        .map(it -> it.response().text())
        .findFirst()
        .orElse("");
  }

  /** What reviewers have made of the base caption, if they have seen it. A rejection leaves "". */
  private static Optional<String> reviewedCaption(List<Item> items) {
    return items.stream()
        .filter(item -> item.kind() == Kind.BASE_CAPTION && !item.decisions().isEmpty())
        .map(item -> item.toldToCaption().orElse(""))
        .findFirst();
  }
}
