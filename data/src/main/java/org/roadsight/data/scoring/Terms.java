package org.roadsight.data.scoring;

import com.google.common.collect.ImmutableList;
import java.util.List;
import java.util.Optional;
import org.roadsight.data.judging.Rubric;
import org.roadsight.data.overlap.Meteor;
import org.roadsight.data.samples.Benchmark;
import org.roadsight.data.samples.Sample;
import org.roadsight.data.samples.Task;

/**
 * What the numbers of one table mean.
 *
 * @param benchmark empty for questions of the user's own
 * @param cluster what intervals take as their unit: "camera", "clip", "picture" or "answer"
 * @param substitutes each way in which the split, scorer or judge is not the paper's
 */
public record Terms(
    Optional<Benchmark> benchmark,
    Rules rules,
    Optional<String> judge,
    Meteor meteor,
    String cluster,
    List<String> substitutes) {
  /** Any note on a dataset that has these words makes it a substitute. */
  public static final String NOT_COMPARABLE = "not comparable with the paper";

  static final String CAMERA = "camera";

  public Terms substituting(List<String> more) {
    return new Terms(
        benchmark,
        rules,
        judge,
        meteor,
        cluster,
        ImmutableList.<String>builder().addAll(substitutes).addAll(more).build());
  }

  public int lowest() {
    return is(Benchmark.CODA_LM) ? 1 : 0;
  }

  public int highest() {
    return is(Benchmark.CODA_LM) ? 10 : 1;
  }

  /** The least mark of an answer that counts as right: half for boxes and prose, else full. */
  public double passMark(Sample sample) {
    boolean graded =
        sample.task() == Task.LOCALIZATION
            || sample.task() == Task.GROUNDING
            || !sample.reference().texts().isEmpty();
    return highest() * (graded ? 0.5 : 1);
  }

  /** "0 to 1". */
  public String range() {
    return lowest() + " to " + highest();
  }

  /** Whether there are cameras to show scores for. */
  boolean hasCameras() {
    return cluster.equals(CAMERA);
  }

  /** How the average is taken, in words. */
  public String average() {
    return weighsQuestionsAlike() ? "the mean over all questions" : "the plain mean of the tasks";
  }

  /** The sentences that go with every table. */
  public String statement() {
    return "Rules: %s. %s%s"
        .formatted(
            rules.key(),
            judge.map(name -> "Judge: " + name + ". ").orElse(""),
            substitutes.isEmpty()
                ? "Scored as in the paper."
                : "This is " + NOT_COMPARABLE + ": " + String.join("; ", substitutes) + ".");
  }

  /** The same, short enough for a caption. */
  public String label() {
    return rules.key() + " rules" + (substitutes.isEmpty() ? "" : ", " + NOT_COMPARABLE);
  }

  boolean weighsQuestionsAlike() {
    return is(Benchmark.MITS);
  }

  Rubric rubric(Task task) {
    if (is(Benchmark.CODA_LM)) {
      return switch (task) {
        case GENERAL_PERCEPTION -> Rubric.CODA_GENERAL;
        case REGION_PERCEPTION -> Rubric.CODA_REGION;
        default -> Rubric.CODA_SUGGESTION;
      };
    }
    return Task.MITS.contains(task) || task == Task.CAPTION ? Rubric.MITS : Rubric.GPT_SCORE;
  }

  public boolean is(Benchmark which) {
    return benchmark.orElse(null) == which;
  }
}
