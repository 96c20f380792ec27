package org.roadsight.data.scoring;

import com.google.common.collect.EnumMultiset;
import com.google.common.collect.Multiset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.roadsight.data.judging.LingoJudge;
import org.roadsight.data.samples.Benchmark;
import org.roadsight.data.samples.Published;
import org.roadsight.data.samples.Sample;
import org.roadsight.data.samples.Task;

/** Finds what keeps some scores from being set beside those of a paper. */
final class Substitutes {
  /** The sizes of test sets that are known. */
  private static final Map<Benchmark, Map<Task, Integer>> QUESTIONS =
      Map.of(
          Benchmark.LTD, Map.of(Task.GROUNDING, 500, Task.CAMERA_ID, 400, Task.RISK, 400),
          Benchmark.LINGOQA, Map.of(Task.DRIVING_QA, 500));

  /** The tasks behind the papers' averages. */
  private static final Map<Benchmark, List<Task>> AVERAGED =
      Map.of(
          Benchmark.MITS,
          Task.MITS,
          Benchmark.CODA_LM,
          List.of(Task.GENERAL_PERCEPTION, Task.REGION_PERCEPTION, Task.DRIVING_SUGGESTION));

  private Substitutes() {}

  /** The tasks that the paper's average has, and these do not. */
  private static List<String> lacking(Benchmark benchmark, Set<Task> asked) {
    return AVERAGED.getOrDefault(benchmark, List.of()).stream()
        .filter(it -> !asked.contains(it))
        .map(Task::key)
        .toList();
  }

  static Terms terms(List<TestQuestion> questions, Marking marking) {
    Sample first = questions.getFirst().sample();
    Optional<Benchmark> benchmark =
        Optional.ofNullable(first.published()).map(Published::benchmark);
    return new Terms(
        benchmark,
        marking.rules(),
        marking.court().filter(_ -> anyIsOpen(questions)).map(it -> it.judge().name()),
        marking.rules() == Rules.AUTHORS ? marking.meteor().untokenised() : marking.meteor(),
        benchmark
            .map(Substitutes::cluster)
            .orElse(first.task() == Task.CAPTION ? "answer" : Terms.CAMERA),
        benchmark
            .map(it -> of(it, questions, marking))
            .orElse(List.of("the questions are not those of a published test set")));
  }

  private static String cluster(Benchmark benchmark) {
    return switch (benchmark) {
      case LTD -> Terms.CAMERA;
      case LINGOQA, OMNIDRIVE -> "clip";
      case MITS, CODA_LM -> "picture";
    };
  }

  private static List<String> of(
      Benchmark benchmark, List<TestQuestion> questions, Marking marking) {
    List<String> found = new ArrayList<>();
    if (benchmark == Benchmark.MITS) {
      found.add("MITS published no scorer");
    } else if (marking.rules() != Rules.AUTHORS) {
      found.add("the rules are not the authors'");
    }
    if (anyIsOpen(questions)) {
      marking
          .court()
          .ifPresentOrElse(
              court -> {
                if (benchmark != Benchmark.LINGOQA) {
                  found.add("the judge's prompt is roadsight's own");
                } else if (!(court.judge() instanceof LingoJudge lingo && lingo.isOriginal())) {
                  found.add("the judge is not " + LingoJudge.ORIGINAL);
                }
              },
              () -> found.add("open answers were not judged"));
    }
    Multiset<Task> asked = EnumMultiset.create(Task.class);
    questions.forEach(it -> asked.add(it.sample().task()));
    List<String> lacking = lacking(benchmark, asked.elementSet());
    if (!lacking.isEmpty()) {
      found.add("the average lacks " + String.join(", ", lacking));
    }
    for (Task task : asked.elementSet()) {
      int published = QUESTIONS.getOrDefault(benchmark, Map.of()).getOrDefault(task, -1);
      if (published >= 0 && published != asked.count(task)) {
        found.add(
            "%s has %d questions, not %d".formatted(task.key(), asked.count(task), published));
      }
    }
    return found;
  }

  private static boolean anyIsOpen(List<TestQuestion> questions) {
    return questions.stream().anyMatch(it -> !it.sample().reference().texts().isEmpty());
  }
}
