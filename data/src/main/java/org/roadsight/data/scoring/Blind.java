package org.roadsight.data.scoring;

import com.google.common.collect.LinkedHashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.collect.Multisets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.roadsight.core.chat.Coordinates;
import org.roadsight.core.picture.Box;
import org.roadsight.data.samples.Reference;
import org.roadsight.data.samples.Sample;

/**
 * The baseline that sees no picture: for each template and subject, the one answer that scores best
 * on the training side.
 */
public final class Blind {
  /** How many of the most frequent answers are tried. */
  private static final int CANDIDATES = 100;

  private static final double[] NUDGES = {0.16, 0.08, 0.04, 0.02, 0.01};

  private record Question(String template, String subject) {
    Question(Sample sample) {
      this(sample.template(), sample.subject());
    }

    /** A writer's question may come only once, so those of a template also count together. */
    static Stream<Question> narrowestFirst(Sample sample) {
      return sample.reference() instanceof Reference.YesNo && sample.category().equals(Sample.SCENE)
          ? Stream.of(new Question(sample), new Question(sample.template(), ""))
          : Stream.of(new Question(sample));
    }
  }

  private record Said(Question question, Reference answer) {}

  private final Map<Question, Reference> best = new HashMap<>();
  private final Map<Question, Reference> bestWithoutNone = new HashMap<>();

  /** A published "yes" is a sentence, and the authors' rules take only the very words. */
  private final Map<Said, String> sentences = new HashMap<>();

  public Blind(Stream<Sample> training) {
    Map<Question, Multiset<Reference>> seen = new HashMap<>();
    Map<Said, Multiset<String>> wordings = new HashMap<>();
    training
        .filter(sample -> sample.task().isScored())
        .forEach(
            sample -> {
              Question.narrowestFirst(sample)
                  .forEach(
                      question ->
                          seen.computeIfAbsent(question, _ -> LinkedHashMultiset.create())
                              .add(Places.of(sample.reference())));
              if (sample.published() != null && sample.reference() instanceof Reference.YesNo) {
                wordings
                    .computeIfAbsent(
                        new Said(new Question(sample), sample.reference()),
                        _ -> LinkedHashMultiset.create())
                    .add(sample.answer(Coordinates.THOUSANDTHS));
              }
            });
    wordings.forEach(
        (said, texts) ->
            sentences.put(said, Multisets.copyHighestCountFirst(texts).iterator().next()));
    seen.forEach(
        (question, answers) -> {
          Multiset<Reference> some =
              LinkedHashMultiset.create(Multisets.filter(answers, answer -> !answer.saysNone()));
          if (!some.isEmpty()) {
            bestWithoutNone.put(question, bestConstant(some));
          }
          Stream<Reference> searched = Stream.ofNullable(bestWithoutNone.get(question));
          best.put(question, bestOf(Stream.concat(candidates(answers), searched), answers));
        });
  }

  /** Its answers, written out as a model's are. */
  public Entrant sit(List<TestQuestion> questions) {
    return new Entrant(
        Scoreboard.BLIND,
        Role.BLIND,
        best.isEmpty() ? Exposure.ZERO_SHOT : Exposure.IN_DOMAIN,
        questions.stream().map(it -> written(it.sample(), answer(it.sample()))).toList(),
        questions.stream()
            .map(it -> written(it.sample(), answerWithoutNone(it.sample())))
            .toList());
  }

  private Answer written(Sample sample, Reference answer) {
    String text =
        sentences.getOrDefault(
            new Said(new Question(sample), answer), answer.write(Coordinates.THOUSANDTHS));
    return new Answer(text, false, Coordinates.THOUSANDTHS);
  }

  public Reference answer(Sample sample) {
    Reference taught =
        Question.narrowestFirst(sample)
            .map(best::get)
            .filter(Objects::nonNull)
            .findFirst()
            .orElseGet(() -> untaught(sample.reference()));
    return Places.filled(taught, sample.reference());
  }

  /**
   * The best answer once the "none" questions are left out. Against {@link #answer}, which is often
   * "none", a model that always says "2" would seem to see.
   */
  Reference answerWithoutNone(Sample sample) {
    return Places.filled(
        bestWithoutNone.getOrDefault(new Question(sample), answer(sample)), sample.reference());
  }

  /** What is said to a question that the training side never asks. */
  private static Reference untaught(Reference kind) {
    return switch (kind) {
      case Reference.YesNo _ -> new Reference.YesNo(false);
      case Reference.Count _ -> new Reference.Count(0);
      case Reference.Choice(var _, var options) ->
          new Reference.Choice(options.getFirst(), options);
      case Reference.Names(var _, var options) -> new Reference.Names(List.of(), options);
      case Reference.Boxes _ -> new Reference.Boxes(List.of());
      case Reference.Cameras(var _, var shown) -> new Reference.Cameras(List.of(), shown);
      case Reference.Risks risks -> new Reference.Risks(List.of(), risks.scope());
      case Reference.Text _, Reference.Unscorable _ -> new Reference.Text("");
    };
  }

  private static Stream<Reference> candidates(Multiset<Reference> answers) {
    return Multisets.copyHighestCountFirst(answers).elementSet().stream().limit(CANDIDATES);
  }

  /** The best count or option is one that occurs. The best box need not be, so it is searched. */
  private static Reference bestConstant(Multiset<Reference> answers) {
    Reference winner = bestOf(candidates(answers), answers);
    for (double nudge : NUDGES) {
      while (winner instanceof Reference.Boxes boxes) {
        winner = bestOf(Stream.concat(Stream.of(boxes), neighbours(boxes, nudge)), answers);
        if (winner.equals(boxes)) {
          break;
        }
      }
    }
    return winner;
  }

  /** The first among equals. */
  private static Reference bestOf(Stream<Reference> candidates, Multiset<Reference> answers) {
    return candidates
        .map(candidate -> Map.entry(candidate, total(answers, candidate)))
        .max(Map.Entry.comparingByValue())
        .orElseThrow()
        .getKey();
  }

  private static Stream<Reference> neighbours(Reference.Boxes answer, double nudge) {
    Stream.Builder<Reference> neighbours = Stream.builder();
    for (int index = 0; index < answer.boxes().size(); index++) {
      Box box = answer.boxes().get(index);
      for (int move = 0; move < 8; move++) {
        double[] edges = {box.x1(), box.y1(), box.x2(), box.y2()};
        edges[move / 2] += move % 2 == 0 ? nudge : -nudge;
        List<Box> moved = new ArrayList<>(answer.boxes());
        moved.set(index, Box.clipped(edges[0], edges[1], edges[2], edges[3]));
        neighbours.add(new Reference.Boxes(moved));
      }
    }
    return neighbours.build();
  }

  private static double total(Multiset<Reference> answers, Reference constant) {
    return answers.elementSet().stream()
        .mapToDouble(answer -> answers.count(answer) * Metrics.score(answer, constant))
        .sum();
  }
}
