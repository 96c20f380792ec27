package org.roadsight.data.scoring;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.roadsight.core.chat.Coordinates;
import org.roadsight.core.picture.Box;
import org.roadsight.data.samples.Reference;
import org.roadsight.data.samples.Sample;
import org.roadsight.data.samples.Task;
import org.roadsight.data.scene.Taxonomy;
import org.roadsight.data.scoring.Marks.Mark;

/** Marks each model's answers to the same questions, starting with those of blind. */
public final class Scoreboard {
  public static final String BLIND = "blind";

  private static final Grade NEEDS_JUDGE = new Grade.Unscored("free text needs a judge");

  private static final Grade UNKNOWN_SCALE =
      new Grade.Unscored("the scale of its boxes is unknown; give --profile");

  private static final Grade NO_ROOM =
      new Grade.Unscored(
          "it reached the token limit before it began to answer; raise --max-tokens");

  private record Entry(ModelResult result, Marks marks) {}

  private final List<TestQuestion> questions;
  private final ReplyReader reader;
  private final List<Entry> entries = new ArrayList<>();

  public Scoreboard(List<TestQuestion> questions, Taxonomy taxonomy, Blind blind) {
    this.questions = List.copyOf(questions);
    this.reader = new ReplyReader(taxonomy);
    List<GradedAnswer> answers = new ArrayList<>();
    List<Mark> marks = new ArrayList<>();
    for (TestQuestion question : questions) {
      Sample sample = question.sample();
      Reference given = blind.answer(sample);
      Grade grade = grade(sample, Optional.of(given));
      answers.add(new GradedAnswer(given.write(Coordinates.PERCENT), boxes(given), false, grade));
      marks.add(
          new Mark(question, grade, grade(sample, Optional.of(blind.answerWithoutNone(sample)))));
    }
    enter(BLIND, Role.BLIND, answers, marks);
  }

  /** Takes one answer for each question, in their order. */
  public void add(String name, Role role, List<? extends Attempt> replies) {
    checkArgument(replies.size() == questions.size(), "%s did not answer every question", name);
    List<GradedAnswer> answers = new ArrayList<>();
    List<Mark> marks = new ArrayList<>();
    for (int index = 0; index < replies.size(); index++) {
      TestQuestion question = questions.get(index);
      GradedAnswer graded =
          switch (replies.get(index)) {
            case Answer reply -> mark(question.sample(), reply);
            case Attempt.Failed(String reason) ->
                new GradedAnswer("", List.of(), false, new Grade.Unscored(reason));
          };
      answers.add(graded);
      marks.add(new Mark(question, graded.grade(), graded.grade()));
    }
    enter(name, role, answers, marks);
  }

  public List<ModelResult> results() {
    return entries.stream().map(Entry::result).toList();
  }

  /** Compares two models that were added, by name. */
  public Gain gain(String model, String baseline) {
    Entry other = entry(baseline);
    Marks difference = entry(model).marks().minus(other.marks());
    return new Gain(model, baseline, other.result().role(), difference.scores());
  }

  private GradedAnswer mark(Sample sample, Answer reply) {
    if (reply.cutOff() && reply.text().isEmpty()) {
      return new GradedAnswer("", List.of(), true, NO_ROOM);
    }
    // "There is none" and "left" need no scale, but marking only those would flatter the model.
    if (!reply.coordinates().areKnown()
        && (sample.task() == Task.LOCALIZATION || sample.reference() instanceof Reference.Boxes)) {
      return new GradedAnswer(reply.text(), List.of(), reply.cutOff(), UNKNOWN_SCALE);
    }
    Optional<? extends Reference> given = reader.read(sample, reply);
    List<Box> boxes = given.map(Scoreboard::boxes).orElse(List.of());
    return new GradedAnswer(reply.text(), boxes, reply.cutOff(), grade(sample, given));
  }

  private Entry entry(String name) {
    return entries.stream()
        .filter(entry -> entry.result().name().equals(name))
        .findFirst()
        .orElseThrow();
  }

  private void enter(String name, Role role, List<GradedAnswer> answers, List<Mark> list) {
    Marks marks = new Marks(list, 0);
    var result =
        new ModelResult(
            name,
            role,
            marks.scores(),
            marks.scoresBy(question -> question.sample().category()),
            marks.scoresBy(TestQuestion::camera),
            marks.scoresBy(TestQuestion::source),
            List.copyOf(answers));
    entries.add(new Entry(result, marks));
  }

  private static Grade grade(Sample sample, Optional<? extends Reference> given) {
    if (sample.reference() instanceof Reference.Unscorable(String reason)) {
      return new Grade.Unscored(reason);
    }
    if (sample.reference() instanceof Reference.Text) {
      return NEEDS_JUDGE;
    }
    return new Grade.Scored(
        given.map(answer -> Metrics.score(sample.reference(), answer)).orElse(0.0));
  }

  private static List<Box> boxes(Reference answer) {
    return answer instanceof Reference.Boxes(List<Box> boxes) ? boxes : List.of();
  }
}
