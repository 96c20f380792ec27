package org.roadsight.data.scoring;

import java.util.List;
import java.util.Optional;
import org.roadsight.core.picture.Box;
import org.roadsight.data.judging.Verdict;

/**
 * What a model replied to one question, and its mark.
 *
 * @param boxes the boxes read from the reply, when the question asked for boxes
 * @param otherGrade what the rules that were not chosen make of it
 */
public record GradedAnswer(
    Attempt attempt, List<Box> boxes, Grade grade, Grade otherGrade, Optional<Verdict> verdict) {
  public String text() {
    return attempt.text();
  }

  /** Whether the reply ended at the token limit. */
  public boolean cutOff() {
    return attempt.cutOff();
  }

  public boolean rulesDiffer() {
    return !grade.equals(otherGrade);
  }
}
