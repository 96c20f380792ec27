package org.roadsight.jobs.report;

import com.fasterxml.jackson.annotation.JsonFormat;
import java.util.List;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.picture.Box;
import org.roadsight.data.samples.Reference;
import org.roadsight.data.samples.Sample;
import org.roadsight.data.samples.Task;
import org.roadsight.data.scoring.Evaluation;
import org.roadsight.data.scoring.Grade;
import org.roadsight.data.scoring.GradedAnswer;
import org.roadsight.data.scoring.TestQuestion;

/**
 * One question with its right answer and every model's, whole, as it is kept beside a report.
 *
 * @param frames the IDs of its frames
 * @param names the camera of each, where the question shows several
 * @param boxes those of the right answer
 * @param replies in the order of the evaluation's models
 */
@JsonFormat(shape = JsonFormat.Shape.ARRAY)
public record Answered(
    List<String> frames,
    List<String> names,
    String camera,
    Task task,
    String question,
    String reference,
    List<Box> boxes,
    double passMark,
    List<Reply> replies) {
  /**
   * What one model said.
   *
   * @param mark null if it is unscored
   * @param remark why it is unscored, or else what the judge said
   */
  @JsonFormat(shape = JsonFormat.Shape.ARRAY)
  public record Reply(
      String text, boolean cutOff, List<Box> boxes, @Nullable Double mark, String remark) {
    static Reply of(GradedAnswer answer) {
      OptionalDouble mark = answer.grade().mark();
      String remark =
          answer.grade() instanceof Grade.Unscored(String reason)
              ? reason
              : answer.verdict().map(it -> "Judge: " + it.reply()).orElse("");
      return new Reply(
          answer.text(),
          answer.cutOff(),
          answer.boxes(),
          mark.isPresent() ? Double.valueOf(mark.getAsDouble()) : null,
          remark);
    }

    public String writtenMark() {
      return mark == null ? "unscored" : Words.score(mark);
    }
  }

  static Answered of(Evaluation evaluation, int index, boolean withoutNone) {
    TestQuestion asked = evaluation.questions().get(index);
    Sample sample = asked.sample();
    return new Answered(
        sample.frames(),
        Case.cameras(sample),
        asked.camera(),
        sample.task(),
        Words.question(sample),
        Words.reference(sample),
        sample.reference() instanceof Reference.Boxes(List<Box> right) ? right : List.of(),
        evaluation.terms().passMark(sample),
        evaluation.models().stream().map(it -> Reply.of(it.answer(index, withoutNone))).toList());
  }
}
