package org.roadsight.data.scoring;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import org.roadsight.core.chat.Coordinates;
import org.roadsight.core.picture.Box;
import org.roadsight.data.judging.Hearing;
import org.roadsight.data.judging.Verdict;
import org.roadsight.data.samples.Benchmark;
import org.roadsight.data.samples.Reference;
import org.roadsight.data.samples.Sample;
import org.roadsight.data.samples.Task;

/** Marks one attempt at one question, under both sets of rules. Any thread may use it. */
record Marker(ReplyReader reader, Terms terms) {
  static final Grade.Unscored NOT_JUDGED = new Grade.Unscored("it is open, and was not judged");

  private static final Grade UNKNOWN_SCALE =
      new Grade.Unscored(
          "the scale of its boxes is unknown; give --profile, or for a file --box-scale");
  private static final Grade NO_ROOM =
      new Grade.Unscored(
          "it reached the token limit before it began to answer; raise --max-tokens");
  private static final Grade NO_RATING = new Grade.Unscored("the judge's reply gives no rating");

  /** What a judge must hear before this attempt can be marked. Silence needs no judge. */
  Optional<Hearing> hearing(Sample sample, Attempt attempt) {
    List<String> references = sample.reference().texts();
    if (terms.judge().isEmpty() || references.isEmpty() || attempt.text().isBlank()) {
      return Optional.empty();
    }
    return Optional.of(
        new Hearing(terms.rubric(sample.task()), sample.wording(), references, attempt.text()));
  }

  GradedAnswer mark(Sample sample, Attempt attempt, Map<Hearing, Verdict> verdicts) {
    Optional<Grade> obstacle = obstacle(sample, attempt);
    if (sample.reference() instanceof Reference.Unscorable(String reason)) {
      // LTD's scripts mark against any text.
      Grade unscored = new Grade.Unscored(reason);
      boolean scripted =
          terms.is(Benchmark.LTD)
              && obstacle.isEmpty()
              && !sample.answer(Coordinates.UNIT).isBlank();
      Grade authors = scripted ? AuthorsRules.grade(sample, attempt).orElse(unscored) : unscored;
      return graded(attempt, List.of(), unscored, authors, Optional.empty());
    }
    if (obstacle.isPresent()) {
      return graded(attempt, List.of(), obstacle.get(), obstacle.get(), Optional.empty());
    }
    Optional<Verdict> heard = hearing(sample, attempt).map(verdicts::get);
    if (heard.isPresent()) {
      Verdict verdict = heard.get();
      Grade robust = grade(verdict, verdict.mark());
      return graded(attempt, List.of(), robust, grade(verdict, verdict.authorsMark()), heard);
    }
    Optional<? extends Reference> given =
        attempt instanceof Answer answer ? reader.read(sample, answer) : Optional.empty();
    List<Box> boxes = given.orElse(null) instanceof Reference.Boxes it ? it.boxes() : List.of();
    Grade robust = robust(sample, given, boxes);
    return graded(
        attempt,
        boxes,
        robust,
        AuthorsRules.grade(sample, attempt).orElse(robust),
        Optional.empty());
  }

  private Optional<Grade> obstacle(Sample sample, Attempt attempt) {
    Reference reference = sample.reference();

    if (attempt instanceof Attempt.Failed(String reason)) {
      return Optional.of(new Grade.Unscored(reason));
    }
    if (attempt.cutOff() && attempt.text().isEmpty()) {
      return Optional.of(NO_ROOM);
    }
    if (reference instanceof Reference.Text && terms.judge().isEmpty()) {
      return Optional.of(NOT_JUDGED);
    }
    // "There is none" and "left" need no scale, but marking only those would flatter the model.
    boolean placed =
        sample.task() == Task.LOCALIZATION
            || sample.task() == Task.GROUNDING
            || reference instanceof Reference.Boxes;
    return placed && attempt instanceof Answer answer && !answer.coordinates().areKnown()
        ? Optional.of(UNKNOWN_SCALE)
        : Optional.empty();
  }

  private Grade robust(Sample sample, Optional<? extends Reference> given, List<Box> boxes) {
    if (sample.task() == Task.GROUNDING && sample.reference() instanceof Reference.Boxes truth) {
      return Metrics.match(sample.subject(), truth.boxes(), boxes);
    }
    return new Grade.Scored(
        given
            .filter(_ -> !(sample.reference() instanceof Reference.Text))
            .map(answer -> Metrics.score(sample.reference(), answer))
            .orElse((double) terms.lowest()));
  }

  private static Grade grade(Verdict verdict, OptionalDouble mark) {
    if (mark.isPresent()) {
      return new Grade.Scored(mark.getAsDouble());
    }
    return verdict.failure().isEmpty()
        ? NO_RATING
        : new Grade.Unscored("the judge failed: " + verdict.failure());
  }

  private GradedAnswer graded(
      Attempt attempt, List<Box> boxes, Grade robust, Grade authors, Optional<Verdict> verdict) {
    return terms.rules() == Rules.ROBUST
        ? new GradedAnswer(attempt, boxes, robust, authors, verdict)
        : new GradedAnswer(attempt, boxes, authors, robust, verdict);
  }
}
