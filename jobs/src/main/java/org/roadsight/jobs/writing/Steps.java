package org.roadsight.jobs.writing;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.collect.Multimaps;
import com.google.common.collect.Streams;
import java.util.ArrayList;
import java.util.LinkedHashMap;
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
import org.roadsight.data.writing.State;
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
    Map<Brief, Ask.Text> prompts =
        Maps.toMap(briefs, it -> it.fill(manner.prompts().baseCaption(), "", ""));
    Map<Brief, String> captions =
        captions(Step.BASE_CAPTION, Kind.BASE_CAPTION, prompts, checks::caption);

    // Steps 3 and 4: questions, which the store puts in the review queue.
    List<Brief> begun = List.copyOf(captions.keySet());
    List<Manner.Yield<Draft>> questions = manner.questions(begun, List.copyOf(captions.values()));
    store.put(Streams.zip(begun.stream(), questions.stream(), this::checked).toList());

    // Step 5: a caption from all that has been confirmed so far, unless a person has settled it.
    ListMultimap<String, Item> items =
        Multimaps.index(
            store.items(Lists.transform(begun, it -> it.subject().key())),
            item -> item.subject().key());
    Map<Brief, Ask.Text> richer = new LinkedHashMap<>();
    captions.forEach(
        (brief, caption) -> {
          List<Item> own = items.get(brief.subject().key());
          if (own.stream()
              .noneMatch(
                  it -> it.kind() == Kind.OPTIMIZED_CAPTION && it.state() == State.ACCEPTED)) {
            richer.put(
                brief,
                brief.fill(
                    manner.prompts().optimizedCaption(),
                    reviewedCaption(own).orElse(caption),
                    Facts.accepted(own)));
          }
        });
    var _ =
        captions(Step.OPTIMIZED_CAPTION, Kind.OPTIMIZED_CAPTION, richer, checks::optimizedCaption);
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

  /**
   * Stores a caption for each frame, and returns it, or "" if none passed. A frame that an endpoint
   * did not answer is left out: what was written without its caption would be paid for again.
   */
  private Map<Brief, String> captions(
      Step step,
      Kind kind,
      Map<Brief, Ask.Text> prompts,
      BiFunction<String, Scene, Optional<Fault>> check) {
    List<Ask<String>> asks = new ArrayList<>();
    prompts.forEach(
        (brief, prompt) -> asks.add(new Ask<>(brief.subject().shown(), prompt, manner.caption())));
    List<Submission> submissions = new ArrayList<>();
    Map<Brief, String> answered = new LinkedHashMap<>();
    Streams.forEachPair(
        prompts.keySet().stream(),
        interview.askOnce(asks).stream(),
        (brief, result) -> {
          List<Draft> drafts =
              result.value().stream()
                  .map(
                      text ->
                          draft(kind, captionQuestion, Response.caption(text))
                              .with(check.apply(text, brief.scene())))
                  .toList();
          var submission =
              new Submission(brief.subject(), interview.writer(), step, drafts, result.trouble());
          submissions.add(submission);
          if (result.answered()) {
            answered.put(brief, passedText(submission));
          }
        });
    store.put(submissions);
    return answered;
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
